@echo off
rem Runs Brume from this checkout, and builds it first if it is missing or older than its source.
setlocal
set "BRUME_HOME=%~dp0."
set "BUILT=%~dp0editor\target\quick"
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"

"%JAVA%" -version >nul 2>&1
if errorlevel 1 goto no_java
if not exist "%BUILT%\brume.jar" goto build
if not exist "%BUILT%\stamp" goto build
rem With /D /L, XCOPY lists the files that are newer than their copies from the last build.
for %%M in (formats runtime pipeline editor) do (
  xcopy "%BRUME_HOME%\%%M\pom.xml" "%BUILT%\stamp" /D /L /Y 2>nul | findstr /L "pom.xml" >nul && goto build
  xcopy "%BRUME_HOME%\%%M\src\main" "%BUILT%\sources\%%M\" /D /S /L /Y 2>nul | findstr /L "main" >nul && goto build
)
goto run

:build
where mvn >nul 2>&1
if errorlevel 1 goto no_maven
echo Building Brume. The first build downloads its libraries.>&2
pushd "%BRUME_HOME%"
call mvn --batch-mode --quiet -Dquick -Dmaven.test.skip=true --projects editor --also-make package 1>&2
set "STATUS=%ERRORLEVEL%"
popd
if not "%STATUS%"=="0" goto failed
for %%M in (formats runtime pipeline editor) do xcopy "%BRUME_HOME%\%%M\src\main" "%BUILT%\sources\%%M\" /D /S /Y /Q >nul
rem The classes that a bake loads, archived so that every later command starts sooner.
del /Q /F "%BUILT%\brume.jsa" 2>nul
"%JAVA%" "-XX:DumpLoadedClassList=%BUILT%\classes.txt" -jar "%BUILT%\brume.jar" bake "%BRUME_HOME%\tools\warm-up" "%BRUME_HOME%\samples\maps\island.map.json" --force -o "%BUILT%\warm-up" >nul 2>&1
"%JAVA%" -Xshare:dump "-XX:SharedClassListFile=%BUILT%\classes.txt" "-XX:SharedArchiveFile=%BUILT%\brume.jsa" -cp "%BUILT%\brume.jar" >nul 2>&1
echo built>"%BUILT%\stamp"

:run
rem These commands end before the optimising compiler has paid for itself.
set "COMPILER="
for %%C in (bake import inspect) do if "%~1"=="%%C" set "COMPILER=-XX:TieredStopAtLevel=1"
"%JAVA%" "-XX:SharedArchiveFile=%BUILT%\brume.jsa" -Xlog:disable "-Xlog:all=warning,cds*=off:stderr" -XX:MaxRAMPercentage=60 -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow %COMPILER% %BRUME_JAVA_OPTS% -jar "%BUILT%\brume.jar" %*
exit /b %ERRORLEVEL%

:no_java
echo brume: Brume needs a JDK, version 17 or later, on the PATH or in JAVA_HOME>&2
exit /b 1

:no_maven
echo brume: building needs Maven 3.8 or later, and mvn is not on the PATH>&2
exit /b 1

:failed
echo brume: the build failed; see above>&2
exit /b 1
