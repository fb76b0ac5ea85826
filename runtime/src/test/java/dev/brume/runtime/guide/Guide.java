package dev.brume.runtime.guide;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;

/**
 * Compiles and runs the examples of a Markdown guide. Its {@code java} blocks become one method, in order, so that later
 * ones use the variables of earlier ones; {@code assert} statements are checked, and errors give the guide's own lines.
 */
public final class Guide {
    private static final Pattern IMPORT = Pattern.compile("(?m)^import .*;");

    private Guide() {}

    /**
     * Runs a guide's examples.
     *
     * @param guide the guide's path in the checkout
     * @param work an empty folder
     * @param given variables that the examples take for granted, by declaration, such as {@code "Path manifest"}
     * @param packages those whose types the examples use without importing them
     */
    public static void run(String guide, Path work, Map<String, Object> given, String... packages) throws Throwable {
        List<String> declarations = List.copyOf(given.keySet());
        StringBuilder source = new StringBuilder();
        for (String name : packages) {
            source.append("import ").append(name).append(".*;");
        }
        Matcher imports = IMPORT.matcher(blocks(Files.readString(TestFiles.inProject(guide)), "java"));
        imports.results().forEach(found -> source.append(found.group()));
        source.append("public class Examples { public static void run(").append(String.join(", ", declarations));
        source.append(") throws Exception {").append(imports.replaceAll("")).append("}}");
        Path file = Files.writeString(work.resolve("Examples.java"), source);

        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        String classPath = System.getProperty("java.class.path");
        int status = ToolProvider.getSystemJavaCompiler()
                .run(null, errors, errors, "-proc:none", "-encoding", "UTF-8", "-cp", classPath, file.toString());
        assertThat(status)
                .as("%s: %s", guide, errors.toString(StandardCharsets.UTF_8))
                .isZero();
        try (URLClassLoader loader =
                new URLClassLoader(new URL[] {work.toUri().toURL()}, Guide.class.getClassLoader())) {
            loader.setDefaultAssertionStatus(true);
            // Its lambdas are methods too, and they come in no fixed order.
            Arrays.stream(loader.loadClass("Examples").getDeclaredMethods())
                    .filter(method -> method.getName().equals("run"))
                    .findFirst()
                    .orElseThrow()
                    .invoke(null, declarations.stream().map(given::get).toArray());
        } catch (InvocationTargetException e) {
            throw e.getCause();
        }
    }

    /** Returns the code of the blocks in one language, with every other line of the guide left blank. */
    public static String blocks(String markdown, String language) {
        StringBuilder code = new StringBuilder();
        boolean inside = false;
        for (String line : markdown.lines().toList()) {
            boolean fence = line.startsWith("```");
            code.append(inside && !fence ? line : "").append('\n');
            inside = fence ? line.strip().equals("```" + language) : inside;
        }
        assertThat(code.toString()).as("the guide's %s blocks", language).isNotBlank();
        return code.toString();
    }
}
