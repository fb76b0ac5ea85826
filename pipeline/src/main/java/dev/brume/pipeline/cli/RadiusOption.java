package dev.brume.pipeline.cli;

import dev.brume.pipeline.analysis.Analysis;
import dev.brume.pipeline.analysis.SightRadius;
import dev.brume.pipeline.analysis.Workers;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.sight.Eye;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;

/** The sight radius of the commands that analyse a map. */
final class RadiusOption {
    @Option(
            names = {"-r", "--radius"},
            paramLabel = "R",
            description = "How many cells far viewers see (default: the map's " + SightRadius.PROPERTY
                    + " property, or 16 tiles).")
    @Nullable
    Integer radius;

    static void check(CommandLine command, @Nullable Integer radius) {
        if (radius != null && (radius < 0 || radius > Eye.MAX_RADIUS)) {
            throw new ParameterException(
                    command, "--radius is " + radius + ", but must be from 0 to " + Eye.MAX_RADIUS);
        }
    }

    Analysis analyse(MapSnapshot map, ModelLibrary library) {
        return new Analysis(map, library, radius != null ? radius : SightRadius.of(map), new Workers());
    }
}
