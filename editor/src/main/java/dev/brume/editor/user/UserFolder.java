package dev.brume.editor.user;

import java.nio.file.Path;

/** Where the editor keeps what belongs to its user and to no map. */
public record UserFolder(Path path) {
    /** The system property that names another folder, for a portable install or a test. */
    public static final String PROPERTY = "brume.userFolder";

    /** Returns the folder that the property names, or else the system's usual one for settings. It need not exist. */
    public static UserFolder find() {
        String named = System.getProperty(PROPERTY, "");
        return new UserFolder(
                (named.isEmpty() ? usual() : Path.of(named)).toAbsolutePath().normalize());
    }

    /** Returns the file of preferences. */
    public Path preferences() {
        return path.resolve("preferences.properties");
    }

    /** Returns the folder of unsaved work. */
    public Path recovery() {
        return path.resolve("recovery");
    }

    /** Returns the folder that the samples, the templates and their art are unpacked into. */
    public Path starter() {
        return path.resolve("starter");
    }

    private static Path usual() {
        Path home = Path.of(System.getProperty("user.home"));
        String system = System.getProperty("os.name");
        if (system.startsWith("Mac")) {
            return home.resolve("Library/Application Support/Brume");
        }
        return system.startsWith("Windows")
                ? variable("APPDATA", home.resolve("AppData/Roaming")).resolve("Brume")
                : variable("XDG_CONFIG_HOME", home.resolve(".config")).resolve("brume");
    }

    private static Path variable(String name, Path fallback) {
        String value = System.getenv(name);
        return value == null || value.isEmpty() ? fallback : Path.of(value);
    }
}
