package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.formats.level.Marker;
import dev.brume.pipeline.analysis.Finding;
import dev.brume.pipeline.analysis.Report;
import dev.brume.pipeline.analysis.Rule;
import dev.brume.pipeline.analysis.Severity;
import dev.brume.pipeline.analysis.Spot;
import dev.brume.pipeline.analysis.Words;
import dev.brume.pipeline.map.Ids;
import dev.brume.pipeline.mapfile.MapSource;
import java.util.List;
import java.util.Locale;

/** Prints what {@code check} finds: for people, the first few places of each rule; as JSON, every finding. */
final class CheckReport {
    private static final int PLACES_SHOWN = 5;

    private final Console console;
    private final boolean json;
    private final List<Rule> ignored;
    private int maps;
    private int failures;
    private long errors;
    private long warnings;

    CheckReport(Console console, boolean json, List<Rule> ignored) {
        this.console = console;
        this.json = json;
        this.ignored = ignored;
    }

    void add(MapSource source, Report report) {
        maps++;
        report.places().forEach((rule, places) -> {
            if (ignored.contains(rule)) {
                return;
            }
            long count = places.stream().mapToLong(List::size).sum();
            errors += rule.severity() == Severity.ERROR ? count : 0;
            warnings += rule.severity() == Severity.WARNING ? count : 0;
            if (json) {
                places.forEach(place -> place.forEach(finding -> console.json(factsOf(source, finding))));
            } else {
                print(source, rule, places, count);
            }
        });
    }

    void fail(FormatException error) {
        failures++;
        console.error(error);
    }

    /** Prints the totals, and returns whether the check passed. */
    boolean finish(boolean strict) {
        if (!json && maps > 0) {
            String found = errors + warnings == 0
                    ? "no problems"
                    : Words.count(errors, "error") + ", " + Words.count(warnings, "warning");
            console.line("Checked " + Words.count(maps, "map") + ": " + found
                    + (failures == 0 ? "." : "; " + Words.count(failures, "input") + " could not be checked."));
        }
        return failures == 0 && errors == 0 && !(strict && warnings > 0);
    }

    private void print(MapSource source, Rule rule, List<List<Finding>> places, long count) {
        String where = count == places.size() ? "" : " in " + Words.count(places.size(), "place");
        console.line(
                source + ": " + rule.id() + ": " + Words.count(count, severityOf(rule)) + where + ". " + rule.advice());
        int shown = console.isVerbose() || places.size() <= PLACES_SHOWN + 1 ? places.size() : PLACES_SHOWN;
        for (List<Finding> place : places.subList(0, shown)) {
            Spot spot = place.get(0).spot();
            console.line("  " + (spot != null && spot.onMap() ? "at " + spot.cellX() + "," + spot.cellY() + ": " : "")
                    + place.get(0).message()
                    + (place.size() == 1
                            ? ""
                            : ", and " + Words.count(place.size() - 1, "more time") + " along this wall"));
        }
        if (shown < places.size()) {
            console.line("  and " + Words.count(places.size() - shown, "more place") + "; --verbose lists them");
        }
    }

    private static Facts factsOf(MapSource source, Finding finding) {
        Facts facts = new Facts()
                .put("file", source.file().toString())
                .put("name", source.name())
                .put("rule", finding.rule().id())
                .put("severity", severityOf(finding.rule()))
                .put("message", finding.message());
        Spot spot = finding.spot();
        if (spot != null && spot.onMap()) {
            facts.put("cell", List.of(spot.cellX(), spot.cellY()));
        }
        if (!finding.props().isEmpty()) {
            facts.put(
                    "props",
                    finding.props().stream().map(prop -> Ids.toText(prop.id())).toList());
        }
        if (!finding.markers().isEmpty()) {
            facts.put("markers", finding.markers().stream().map(Marker::id).toList());
        }
        return facts;
    }

    private static String severityOf(Rule rule) {
        return rule.severity().name().toLowerCase(Locale.ROOT);
    }
}
