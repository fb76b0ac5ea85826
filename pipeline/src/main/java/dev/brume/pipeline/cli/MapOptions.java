package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapFormats;
import dev.brume.pipeline.mapfile.MapSource;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.Flag;
import dev.brume.pipeline.rules.FlagCheck;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** How a command that takes maps reads them: under the flags, and for an LDtk project, which level. */
public final class MapOptions {
    @Mixin
    RuleFlags rules = new RuleFlags();

    @Option(
            names = "--level",
            paramLabel = "NAME",
            order = 83,
            description = "Take only this level of an LDtk project.")
    @Nullable
    String level;

    private @Nullable FlagCheck check;

    /** A map that has been read, and where it came from. */
    record One(MapSource source, MapSnapshot map) {}

    /** Returns the flags that were given. */
    public List<Flag> flags() {
        return rules.flags();
    }

    /** Returns the maps in a file, or only the level that was asked for. */
    public List<MapSource> list(Path file) {
        List<MapSource> all = MapFormats.list(file);
        String wanted = level;
        if (wanted == null) {
            return all;
        }
        if (all.get(0).level().isEmpty()) {
            throw new FormatException(
                    file.toString(), "is not an LDtk project, so it has no --level \"" + wanted + '"');
        }
        return List.of(all.stream()
                .filter(source -> source.level().equals(wanted))
                .findFirst()
                .or(() -> all.stream()
                        .filter(source -> source.level().equalsIgnoreCase(wanted.strip()))
                        .findFirst())
                .orElseThrow(() -> new FormatException(
                        file.toString(), "has no level \"" + wanted + "\"; choose from " + namesOf(all))));
    }

    /** Reads one of several maps and prints its warnings; with {@code forFog}, also that nothing blocks sight. */
    LoadedMap load(MapSource source, Console console, boolean forFog) {
        LoadedMap loaded = source.load(rules.flags());
        flagCheck().see(Choice.names(loaded.choices()));
        (forFog ? loaded.warningsAndAdvice(source) : loaded.warnings()).forEach(console::warning);
        return loaded;
    }

    /** Reads a command's only map. Of a project it takes the level that was asked for, or else the first. */
    One loadOne(Path file, Console console, boolean forFog) {
        List<MapSource> sources = list(file);
        MapSource source = sources.get(0);
        LoadedMap loaded = source.load(rules.flags());
        flagCheck().see(Choice.names(loaded.choices()));
        checkFlags();
        if (sources.size() > 1) {
            console.warning(file + ": this is the first of its " + sources.size() + " levels; --level chooses from "
                    + namesOf(sources));
        }
        (forFog ? loaded.warningsAndAdvice(source) : loaded.warnings()).forEach(console::warning);
        return new One(source, loaded.map());
    }

    /** Fails if a flag has matched nothing in the maps that were read. */
    void checkFlags() {
        flagCheck().check();
    }

    private FlagCheck flagCheck() {
        if (check == null) {
            check = new FlagCheck(rules.flags());
        }
        return check;
    }

    private static String namesOf(List<MapSource> levels) {
        return Choice.quoted(levels.stream().map(MapSource::level).toList());
    }
}
