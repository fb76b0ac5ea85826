package dev.brume.pipeline.cli;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.tile.Layer;
import dev.brume.pipeline.analysis.Analysis;
import dev.brume.pipeline.analysis.Workers;
import dev.brume.pipeline.batch.Failures;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.pipeline.overlay.Overlay;
import dev.brume.pipeline.picture.MapPicture;
import dev.brume.pipeline.picture.Wash;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "render",
        description = {
            "Draws a map from above, with no display.",
            "Tile layers are drawn as Tiled draws them; a map with no tiles is drawn from its fog layers."
        },
        sortOptions = false,
        footerHeading = BrumeCommand.EXAMPLES,
        footer = {
            "  brume render island.map.json -o island.png --scale 0.25",
            "  brume render island.map.json -o walls.png --show solid,opaque",
            "  brume render arena.map -o exposure.png --show exposure --radius 12"
        })
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
final class RenderCommand implements Callable<Integer> {
    private static final String TIERS = "tiers";

    @Spec
    CommandSpec spec;

    @Parameters(paramLabel = "MAP", description = "The map to draw.")
    Path file;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "Where to write the picture.")
    Path output;

    @Option(
            names = "--show",
            paramLabel = "WHAT",
            split = ",",
            description = "Lay these over the map, in order: exposure, reach, cost, opaque, solid, cover, revealed,"
                    + " shrouded, tiers or area:NAME.")
    List<String> show = new ArrayList<>();

    @Option(
            names = "--scale",
            paramLabel = "S",
            description = "Multiply the size by S (default: 1; with --show or no tiles, what fits in 2048 pixels).")
    @Nullable
    Double scale;

    @Mixin
    RadiusOption sight;

    @Mixin
    MapOptions maps;

    @Override
    public Integer call() {
        RadiusOption.check(spec.commandLine(), sight.radius);
        if (scale != null && !(scale > 0 && scale <= 64)) {
            throw new ParameterException(
                    spec.commandLine(), "--scale is " + scale + ", but must be above 0 and at most 64");
        }
        if (!output.toString().toLowerCase(Locale.ROOT).endsWith(".png")) {
            throw new ParameterException(spec.commandLine(), "-o is \"" + output + "\", but must end with .png");
        }
        try {
            Console console = new Console(spec.commandLine());
            render(maps.loadOne(file, console, !show.isEmpty()).map(), console);
            return ExitCode.OK;
        } catch (ParameterException e) {
            throw e;
        } catch (RuntimeException e) {
            throw Failures.of(file, e);
        }
    }

    private void render(MapSnapshot map, Console console) {
        boolean plain =
                map.tilesets().isEmpty() || Layer.tileLayers(map.layers()).isEmpty();
        boolean tilesOnly = !plain && show.isEmpty();
        MapPicture picture = new MapPicture(
                map, scale != null ? scale : tilesOnly ? 1 : MapPicture.handyScale(map), console::warning);
        if (!tilesOnly) {
            Analysis analysis = sight.analyse(map, new ModelLibrary());
            analysis.warnings().forEach(console::warning);
            if (plain) {
                picture.add(Wash.plain(analysis));
            }
            List<String> known = namesFor(analysis);
            show.stream()
                    .map(name -> NamedChoice.of(spec.commandLine(), "--show", name, known, each -> each))
                    .toList()
                    .forEach(name -> lay(name, analysis, picture, console));
        }
        picture.write(output);
        console.line("Wrote " + output + ", " + picture.width() + "x" + picture.height() + " pixels.");
    }

    private static List<String> namesFor(Analysis analysis) {
        List<String> names = new ArrayList<>(
                Arrays.stream(Overlay.Kind.values()).map(Overlay.Kind::id).toList());
        names.addAll(List.of(
                FogLayers.OPAQUE, FogLayers.SOLID, FogLayers.COVER, FogLayers.REVEALED, FogLayers.SHROUDED, TIERS));
        names.addAll(analysis.areas());
        return names;
    }

    private static void lay(String name, Analysis analysis, MapPicture picture, Console console) {
        for (Overlay.Kind kind : Overlay.Kind.values()) {
            if (kind.id().equals(name)) {
                Overlay overlay = kind.of(analysis, new Workers());
                picture.add(Wash.of(overlay));
                if (overlay.markedProps() != null) {
                    picture.mark(overlay.markedProps());
                }
                console.line(name + ": " + overlay.summary());
                return;
            }
        }
        picture.add(name.equals(TIERS) ? Wash.ofTiers(analysis) : Wash.ofLayer(analysis, name));
    }
}
