package dev.brume.pipeline.cli;

import dev.brume.formats.grid.FogLayers;
import dev.brume.pipeline.rules.Flag;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Option;

/** The options that say what blocks sight in a Tiled or LDtk map. */
final class RuleFlags {
    @Option(
            names = "--opaque",
            paramLabel = "NAME",
            order = 80,
            description = "A layer or IntGrid value of a Tiled or LDtk map that blocks sight; repeat it for more.")
    List<String> opaque = new ArrayList<>();

    @Option(names = "--solid", paramLabel = "NAME", order = 81, description = "One that cannot be walked on.")
    List<String> solid = new ArrayList<>();

    @Option(
            names = "--cover",
            paramLabel = "NAME",
            order = 82,
            description = "One that hides what is in it, as tall grass does.")
    List<String> cover = new ArrayList<>();

    List<Flag> flags() {
        List<Flag> flags = new ArrayList<>();
        opaque.forEach(name -> flags.add(new Flag(FogLayers.OPAQUE, name)));
        solid.forEach(name -> flags.add(new Flag(FogLayers.SOLID, name)));
        cover.forEach(name -> flags.add(new Flag(FogLayers.COVER, name)));
        return flags;
    }
}
