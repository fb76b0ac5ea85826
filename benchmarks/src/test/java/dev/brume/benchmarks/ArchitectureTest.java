package dev.brume.benchmarks;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.net.Socket;
import java.net.URLConnection;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules between modules. They are tested here because this is the one module that sees all the others. */
class ArchitectureTest {
    private static final JavaClasses BRUME = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes")
                    && !location.contains("-tests.jar")
                    && !location.contains("jmh_generated"))
            .importPackages("dev.brume");
    private static final String[] WINDOWS = {"javax.swing..", "com.formdev..", "com.jogamp..", "java.awt.event.."};

    @Test
    void formatsNeedsOnlyTheBaseModuleAndGson() {
        assertUsesOnly("formats", Set.of("dev.brume.formats", "com.google.gson"));
    }

    @Test
    void runtimeNeedsOnlyFormats() {
        assertUsesOnly("runtime", Set.of("dev.brume.formats", "dev.brume.runtime"));
    }

    @Test
    void pipelineNeedsNoDisplayAndNothingAboveIt() {
        noClasses()
                .that()
                .resideInAPackage("dev.brume.pipeline..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(WINDOWS)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.brume.editor..", "dev.brume.samples..")
                .check(BRUME);
    }

    @Test
    void belowTheEditorOnlyTheCommandLinePrintsOrExits() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.brume.formats..", "dev.brume.runtime..", "dev.brume.pipeline..")
                .and()
                .resideOutsideOfPackage("dev.brume.pipeline.cli..")
                .should()
                .accessField(System.class, "out")
                .orShould()
                .accessField(System.class, "err")
                .orShould()
                .callMethod(System.class, "exit", int.class)
                .orShould()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(BRUME);
    }

    @Test
    void toolsAndTheDocumentKnowNothingOfSwingOrOpenGl() {
        noClasses()
                .that()
                .resideInAPackage("dev.brume.editor.*..")
                .and()
                .resideOutsideOfPackages("dev.brume.editor.ui..", "dev.brume.editor.render..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(WINDOWS)
                .orShould()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.brume.editor.ui..", "dev.brume.editor.render..")
                .check(BRUME);
    }

    @Test
    void theRendererKnowsNothingOfSwing() {
        noClasses()
                .that()
                .resideInAPackage("dev.brume.editor.render..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javax.swing..", "dev.brume.editor.ui..")
                .check(BRUME);
    }

    @Test
    void peersAreUsedOnlyByBenchmarks() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.brume.benchmarks..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("squidpony..", "org.roaringbitmap..", "org.openjdk.jmh..", "dev.brume.benchmarks..")
                .check(BRUME);
    }

    @Test
    void nothingOpensAConnection() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.net.http..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Socket.class, URLConnection.class)
                .check(BRUME);
    }

    @Test
    void everyPackageIsNullMarked() {
        Set<String> unmarked = BRUME.stream()
                .map(JavaClass::getPackage)
                .filter(pack -> !pack.isAnnotatedWith(NullMarked.class))
                .map(pack -> pack.getName())
                .collect(Collectors.toSet());
        assertThat(unmarked).isEmpty();
    }

    @Test
    void noClassHasANameThatSaysNothing() {
        noClasses().should().haveNameMatching(".*(Utils?|Helper|Manager)").check(BRUME);
    }

    private static void assertUsesOnly(String module, Set<String> roots) {
        Set<String> base = Object.class.getModule().getPackages();
        classes()
                .that()
                .resideInAPackage("dev.brume." + module + "..")
                .should()
                .onlyDependOnClassesThat(describe("are in java.base or " + roots, used -> {
                    JavaClass type = used.getBaseComponentType();
                    String name = type.getPackageName();
                    return type.isPrimitive()
                            || base.contains(name)
                            || name.startsWith("org.jspecify")
                            || roots.stream().anyMatch(name::startsWith);
                }))
                .check(BRUME);
    }
}
