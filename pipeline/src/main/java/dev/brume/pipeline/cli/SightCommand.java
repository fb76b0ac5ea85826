package dev.brume.pipeline.cli;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.level.Level;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.batch.Failures;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.fog.FogOfWar;
import dev.brume.runtime.fog.Viewer;
import dev.brume.runtime.sight.Eye;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "sight",
        description = {
            "Shows what a viewer on a fog cell sees.",
            "It runs the game's own fog code, with every door shut. Cells count from 0,0 at the top left."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume sight maps/island.map.json --from 40,32 --radius 12",
            "  brume sight world.ldtk --level Cave --opaque dirt --from 9,4 --radius 8",
            "  brume sight out/keep.level.json --from 5,5 --from 9,20 --radius 8 --json"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class SightCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP_OR_LEVEL", description = "A map, or a baked NAME.level.json.")
    Path file;

    @Option(names = "--from", required = true, paramLabel = "X,Y", description = "A viewer's cell; repeat it for more.")
    List<String> from;

    @Option(
            names = {"-r", "--radius"},
            required = true,
            paramLabel = "R",
            description = "How many cells far each sees, from 0 to " + Eye.MAX_RADIUS + ".")
    int radius;

    @Mixin
    MapOptions maps;

    @Option(names = "--json", description = "Print one JSON object for each viewer.")
    boolean json;

    private record Cell(int x, int y) {}

    @Override
    public Integer call() {
        RadiusOption.check(spec.commandLine(), radius);
        List<Cell> cells = from.stream().map(this::parse).toList();
        Console console = new Console(spec.commandLine());
        FogOfWar fog = load(console);
        BitGrid visible = fog.team(0).visible();
        cells.forEach(cell -> checkOnMap(cell, visible));
        for (Cell cell : cells) {
            Viewer viewer = fog.team(0).addViewer(cell.x, cell.y, radius);
            fog.update();
            if (json) {
                console.json(new Facts()
                        .put("from", List.of(cell.x, cell.y))
                        .put("radius", radius)
                        .put("cells", seenCells(cell, visible)));
            } else {
                SightPicture.draw(fog, visible, cell.x, cell.y, radius).forEach(console::line);
            }
            viewer.remove();
        }
        if (!json) {
            console.line(SightPicture.LEGEND);
        }
        return ExitCode.OK;
    }

    private Cell parse(String text) {
        Matcher numbers =
                Pattern.compile("\\s*(-?\\d{1,9})\\s*,\\s*(-?\\d{1,9})\\s*").matcher(text);
        if (!numbers.matches()) {
            throw new ParameterException(
                    spec.commandLine(), "--from is \"" + text + "\", but must be two whole numbers, as in 12,30");
        }
        return new Cell(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
    }

    private FogOfWar load(Console console) {
        try {
            if (Inspection.isLevel(file)) {
                maps.checkFlags();
                return new FogOfWar(Level.load(file), 1);
            }
            Bake bake = Bake.of(maps.loadOne(file, console, true).map(), "sight", new ModelLibrary());
            bake.warnings().forEach(console::warning);
            return new FogOfWar(bake.level(), 1);
        } catch (RuntimeException e) {
            throw Failures.of(file, e);
        }
    }

    private void checkOnMap(Cell cell, BitGrid grid) {
        if (grid.width() <= cell.x || grid.height() <= cell.y || cell.x < 0 || cell.y < 0) {
            throw new FormatException(
                    file.toString(),
                    "--from " + cell.x + "," + cell.y + " is off the map, whose cells run from 0,0 to "
                            + (grid.width() - 1) + "," + (grid.height() - 1));
        }
    }

    private List<List<Integer>> seenCells(Cell viewer, BitGrid visible) {
        List<List<Integer>> seen = new ArrayList<>();
        for (int y = viewer.y - radius; y <= viewer.y + radius; y++) {
            for (int x = viewer.x - radius; x <= viewer.x + radius; x++) {
                if (visible.get(x, y)) {
                    seen.add(List.of(x, y));
                }
            }
        }
        return seen;
    }
}
