package dev.brume.pipeline.analysis;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.IntGrid;
import dev.brume.pipeline.map.MapModel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.ModelSettings;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.pipeline.model.ModelLibrary;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The rules about props, which need only the map and its models. */
final class PropChecks {
    private final MapSnapshot map;
    private final Map<String, String> modelNames = new HashMap<>();

    /** What two props share when one hides the other exactly. */
    private record Look(String model, ModelSettings overrides, Placement placement) {
        static Look of(Prop prop) {
            Placement at = prop.placement();
            return new Look(
                    prop.model(),
                    prop.details().overrides(),
                    new Placement(
                            at.x(),
                            at.y(),
                            at.z(),
                            at.grounded(),
                            turn(at.yaw()),
                            turn(at.pitch()),
                            turn(at.roll()),
                            at.scaleX(),
                            at.scaleY(),
                            at.scaleZ()));
        }

        private static double turn(double degrees) {
            return degrees - 360 * Math.floor(degrees / 360);
        }
    }

    PropChecks(MapSnapshot map) {
        this.map = map;
        map.models().forEach(model -> modelNames.put(model.id(), model.name()));
    }

    /** Returns the props that are off the map or repeated. Props in one place are always in one bucket. */
    List<Finding> misplaced(Workers workers) {
        int wide = IntGrid.chunksAcross(map.layout().width());
        int buckets = wide * IntGrid.chunksAcross(map.layout().height());
        List<List<Finding>> found = new ArrayList<>(Collections.nCopies(buckets, List.of()));
        workers.run(
                "Checking props",
                buckets,
                () -> i -> found.set(i, misplacedIn(map.props().bucket(i % wide, i / wide))));
        return found.stream().flatMap(List::stream).toList();
    }

    /** Returns what cannot be read of the models that props use. */
    List<Finding> missingModels(ModelLibrary library) {
        Map<String, List<Prop>> users = new HashMap<>();
        map.props()
                .forEach(prop -> users.computeIfAbsent(prop.model(), unused -> new ArrayList<>())
                        .add(prop));
        List<Finding> found = new ArrayList<>();
        for (MapModel model : map.models()) {
            List<Prop> props = users.get(model.id());
            if (props != null) {
                String use = " (model \"" + model.name() + "\", " + Words.count(props.size(), "prop") + ")";
                for (String fault : faultsOf(model, library)) {
                    found.add(new Finding(
                            Rule.MISSING_ASSET, fault + use, spotOf(props.get(0)), props.subList(0, 1), List.of()));
                }
            }
        }
        return found;
    }

    private static List<String> faultsOf(MapModel model, ModelLibrary library) {
        try {
            return library.variant(model.file(), model.settings()).model().missingFiles().stream()
                    .map(file -> file + ": is missing or cannot be read")
                    .toList();
        } catch (FormatException e) {
            return List.of(String.valueOf(e.getMessage()));
        }
    }

    private List<Finding> misplacedIn(List<Prop> bucket) {
        double width = map.layout().groundWidth() * map.settings().tileSize();
        double depth = map.layout().groundHeight() * map.settings().tileSize();
        List<Finding> found = new ArrayList<>();
        for (Prop prop : bucket) {
            Placement at = prop.placement();
            if (at.x() < 0 || at.x() > width || at.z() < 0 || at.z() > depth) {
                String side = at.x() < 0 ? "left" : at.x() > width ? "right" : at.z() < 0 ? "top" : "bottom";
                String message = titleOf(prop) + " is beyond the map's " + side + " edge";
                found.add(new Finding(Rule.PROP_OFF_MAP, message, spotOf(prop), List.of(prop), List.of()));
            }
        }
        for (List<Prop> pile : bucket.stream()
                .collect(Collectors.groupingBy(Look::of, LinkedHashMap::new, Collectors.toList()))
                .values()) {
            if (pile.size() > 1) {
                found.add(duplicates(pile));
            }
        }
        return found;
    }

    /** The one to keep is one that a game can know by its name or its properties. */
    private Finding duplicates(List<Prop> pile) {
        List<Prop> sorted = pile.stream()
                .sorted(Comparator.comparing(
                                (Prop prop) -> prop.details().name().isEmpty())
                        .thenComparing(prop -> prop.details().properties().isEmpty()))
                .toList();
        String message = titleOf(sorted.get(0)) + " is placed "
                + (pile.size() == 2 ? "twice" : Words.number(pile.size()) + " times");
        return new Finding(
                Rule.DUPLICATE_PROP, message, spotOf(sorted.get(0)), sorted.subList(1, sorted.size()), List.of());
    }

    private String titleOf(Prop prop) {
        String name = prop.details().name();
        return modelNames.getOrDefault(prop.model(), "prop") + (name.isEmpty() ? "" : " \"" + name + '"');
    }

    private Spot spotOf(Prop prop) {
        return Spot.at(prop.placement().x(), prop.placement().z(), map);
    }
}
