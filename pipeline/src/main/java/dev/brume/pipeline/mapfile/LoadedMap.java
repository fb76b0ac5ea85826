package dev.brume.pipeline.mapfile;

import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.RulesFile;
import java.util.List;
import java.util.stream.Stream;

/**
 * A map of any kind, ready to bake or edit: a foreign one has had the rules on what blocks sight applied.
 *
 * @param warnings what could not be kept or understood, a line each that names the file
 * @param used what set or cleared each fog layer of a foreign map, a line for each
 * @param choices the layers and IntGrid values of a foreign map
 * @param blind whether it is a foreign map in which nothing blocks sight
 */
public record LoadedMap(
        MapSnapshot map, List<String> warnings, List<String> used, List<Choice> choices, boolean blind) {
    /** Copies the lists. */
    public LoadedMap {
        warnings = List.copyOf(warnings);
        used = List.copyOf(used);
        choices = List.copyOf(choices);
    }

    /** Returns the warnings, with advice for the command line if nothing blocks sight. */
    public List<String> warningsAndAdvice(MapSource source) {
        if (!blind) {
            return warnings;
        }
        List<String> names = choices.stream().map(Choice::name).distinct().toList();
        String advice = names.isEmpty()
                ? "it has no named layers"
                : "choose from " + Choice.quoted(names) + " with --opaque NAME, or add a rule to " + RulesFile.NAME;
        return Stream.concat(warnings.stream(), Stream.of(source + ": nothing blocks sight; " + advice))
                .toList();
    }
}
