<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.brume</groupId>
    <artifactId>brume-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>brume-runtime</artifactId>
  <name>Brume runtime</name>
  <description>What a game calls: sight, team fog, the fog mask, culling and terrain.</description>

  <dependencies>
    <dependency>
      <groupId>dev.brume</groupId>
      <artifactId>brume-formats</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <!-- Shares test fixtures and oracles with the modules above. -->
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <!-- Left out when tests are not compiled, so that the launcher's build does not need them. -->
      <id>tests</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>dev.brume</groupId>
          <artifactId>brume-formats</artifactId>
          <type>test-jar</type>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
