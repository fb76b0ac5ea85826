package dev.brume.editor.ui.files;

import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Jobs;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.pipeline.mapfile.LoadedMap;
import dev.brume.pipeline.mapfile.MapSource;
import dev.brume.pipeline.rules.Choice;
import dev.brume.pipeline.rules.Flag;
import dev.brume.pipeline.rules.FlagCheck;
import dev.brume.pipeline.rules.RulesFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.swing.SwingUtilities;

/** Opens a map of another tool: asks which level and what blocks sight, and says what was not kept. */
final class Importing {
    private final MapFiles files;
    private final Dialogs dialogs;
    private final Jobs jobs;
    private final List<Flag> flags;

    Importing(MapFiles files, Dialogs dialogs, Jobs jobs, List<Flag> flags) {
        this.files = files;
        this.dialogs = dialogs;
        this.jobs = jobs;
        this.flags = flags;
    }

    /** Starts with the maps that {@code list} finds in a file. */
    void start(Path file, Supplier<List<MapSource>> list) {
        jobs.run("Reading " + file.getFileName(), list, sources -> {
            MapSource source = sources.size() == 1 ? sources.get(0) : ImportDialogs.askForLevel(dialogs, sources);
            if (source != null) {
                jobs.run("Importing " + source.name(), () -> load(source), loaded -> askIfBlind(source, loaded));
            }
        });
    }

    private Loaded load(MapSource source) {
        LoadedMap map = source.load(flags);
        FlagCheck check = new FlagCheck(flags);
        check.see(Choice.names(map.choices()));
        check.check();
        Path nearest = RulesFile.nearest(source.file());
        return new Loaded(
                map,
                nearest != null
                        ? nearest
                        : source.file().toAbsolutePath().normalize().resolveSibling(RulesFile.NAME));
    }

    private void askIfBlind(MapSource source, Loaded loaded) {
        LoadedMap map = loaded.map();
        BlockersDialog.Answer answer = map.blind() && !map.choices().isEmpty()
                ? BlockersDialog.ask(dialogs, source.name(), map, loaded.rulesFile())
                : new BlockersDialog.Answer(List.of(), false);
        if (answer == null) {
            return;
        }
        List<String> warnings = new ArrayList<>(source.editingLosses());
        warnings.addAll(map.warnings());
        files.replaceWith(
                "Opening " + source.name(),
                () -> {
                    LoadedMap ruled = answer.rules().isEmpty() ? map : source.load(answer.rules(), flags, tried -> {});
                    return OpenMap.of(ruled.map(), source.name(), null);
                },
                opened -> {
                    files.recent().add(source.file());
                    // Dialogs wait until the map shows behind them.
                    SwingUtilities.invokeLater(() -> finish(source, warnings, answer, loaded.rulesFile()));
                });
    }

    private void finish(MapSource source, List<String> warnings, BlockersDialog.Answer answer, Path rulesFile) {
        String report = "Imported " + source.name() + "; saving writes a Brume map";
        if (answer.save() && !answer.rules().isEmpty()) {
            jobs.run(
                    "Saving " + RulesFile.NAME,
                    () -> {
                        RulesFile.append(rulesFile, answer.rules());
                        return report + ". Its rules are in " + rulesFile;
                    },
                    jobs::report);
        } else {
            jobs.report(report);
        }
        if (!warnings.isEmpty()) {
            ImportDialogs.showWarnings(dialogs, source, warnings);
        }
    }

    /** A map, and the file that holds its rules or would. */
    private record Loaded(LoadedMap map, Path rulesFile) {}
}
