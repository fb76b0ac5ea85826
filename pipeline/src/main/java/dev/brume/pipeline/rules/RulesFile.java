package dev.brume.pipeline.rules;

import dev.brume.formats.FormatException;
import dev.brume.formats.io.AtomicFiles;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.JsonValue;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.tile.TileLayout;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A {@code brume.json}: a project's own rules on what blocks sight. Immutable. */
public final class RulesFile {
    /** What the file is called. */
    public static final String NAME = "brume.json";

    /** No file. */
    public static final RulesFile NONE = new RulesFile(null, List.of(), List.of());

    private static final String FORMAT = "brume-rules";
    private static final int VERSION = 1;
    private static final long MAX_BYTES = 4 << 20;
    private static final Set<String> REMARKS = Set.of("comment", "$schema");

    private final @Nullable JsonValue json;
    private final List<Rule> rules;
    private final List<String> warnings;

    private RulesFile(@Nullable JsonValue json, List<Rule> rules, List<String> warnings) {
        this.json = json;
        this.rules = List.copyOf(rules);
        this.warnings = List.copyOf(warnings);
    }

    /** Returns where a map's rules are looked for, from its own folder up. Only the last can exist. */
    public static List<Path> placesFor(Path map) {
        List<Path> places = new ArrayList<>();
        for (Path folder = map.toAbsolutePath().normalize().getParent(); folder != null; folder = folder.getParent()) {
            places.add(folder.resolve(NAME));
            if (Files.isRegularFile(folder.resolve(NAME))) {
                break;
            }
        }
        return places;
    }

    /** Returns the nearest rules file in or above a map's folder, or null if there is none. */
    public static @Nullable Path nearest(Path map) {
        List<Path> places = placesFor(map);
        return !places.isEmpty() && Files.isRegularFile(places.get(places.size() - 1))
                ? places.get(places.size() - 1)
                : null;
    }

    /**
     * Reads a file.
     *
     * @throws FormatException naming the line, if it is not a rules file of a known version
     */
    public static RulesFile read(Path file) {
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) > MAX_BYTES) {
                throw new FormatException(file.toString(), "is larger than the 4 MB that a rules file may be");
            }
            return decode(JsonInput.read(file.toString(), in, input -> input.value("")));
        } catch (IOException e) {
            throw FormatException.unreadable(file.toString(), e);
        }
    }

    /**
     * Adds rules to the end of a file, or starts one. All else in it is kept, unknown keys included.
     *
     * @throws FormatException if the file cannot be read or written; it is then left as it was
     */
    public static void append(Path file, List<Rule> more) {
        JsonValue old = Files.exists(file) ? read(file).json : null;
        JsonFields document = old == null ? new JsonFields() : (JsonFields) old.toWritable();
        List<Object> all = new ArrayList<>(old == null ? List.of() : old.list("rules", JsonValue::toWritable));
        more.forEach(rule -> all.add(RuleJson.encode(rule)));
        document.put("format", FORMAT).put("version", VERSION).put("rules", all);
        AtomicFiles.replace(file, out -> JsonOutput.write(document, out));
    }

    /** Returns the rules, in which a later one beats an earlier one. */
    public List<Rule> rules() {
        return rules;
    }

    /** Returns a line for each key that this version does not know. */
    public List<String> warnings() {
        return warnings;
    }

    /** Returns a map's settings with those of this file in their place. */
    LevelSettings adjust(LevelSettings own) {
        JsonValue chosen = json == null ? null : json.find("settings");
        return chosen == null
                ? own
                : chosen.as(settings -> new LevelSettings(
                        own.tileSize(),
                        settings.integer("fogCellsPerTile", own.fogCellsPerTile()),
                        own.tierHeight(),
                        settings.number("eyeHeight", own.eyeHeight()),
                        settings.number("stepHeight", own.stepHeight()),
                        settings.integer("wallTiers", own.wallTiers()),
                        own.maxSlope()));
    }

    private static RulesFile decode(JsonValue json) {
        if (!json.get("format", JsonValue::asText, FORMAT).equals(FORMAT)) {
            throw json.get("format").mustBe('"' + FORMAT + '"');
        }
        int version = json.integer("version", VERSION);
        if (version < 1 || version > VERSION) {
            throw json.get("version").error(BinaryFormat.unknownVersion("rules file", version, VERSION));
        }
        List<Rule> rules = new ArrayList<>();
        List<String> warnings = new ArrayList<>();
        for (JsonValue item : json.list("rules", each -> each)) {
            Rule rule = RuleJson.decode(item);
            // Without a condition that it does not understand, a rule would match too much.
            if (!warnOfUnknownKeys(item, "its rule is not used", warnings)) {
                rules.add(RuleJson.checked(rule, item));
            }
        }
        var unused =
                new RulesFile(json, rules, warnings).adjust(LevelSettings.defaultsFor(TileLayout.orthogonal(1, 1, 1)));
        warnOfUnknownKeys(json, "it has no effect", warnings);
        JsonValue settings = json.find("settings");
        if (settings != null) {
            warnOfUnknownKeys(settings, "it has no effect", warnings);
        }
        return new RulesFile(json, rules, warnings);
    }

    private static boolean warnOfUnknownKeys(JsonValue object, String result, List<String> warnings) {
        int before = warnings.size();
        for (JsonValue member : object.children()) {
            if (!member.isKnown() && !REMARKS.contains(member.key())) {
                warnings.add(member.error("the key \"" + member.key() + "\" is not known, so " + result)
                        .getMessage());
            }
        }
        return warnings.size() > before;
    }
}
