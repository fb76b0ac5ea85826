package dev.brume.pipeline.bake;

import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.Placement;
import dev.brume.pipeline.map.Prop;
import dev.brume.runtime.terrain.Ground;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** The props that an edit makes stale, and those to bake in their place. A prop that only needs re-baking is in both. */
record PropChanges(List<Prop> removed, List<Prop> added) {

    /** Compares two maps of one layout, in which the models with the ids {@code changedModels} differ. */
    static PropChanges between(MapSnapshot before, MapSnapshot after, Set<String> changedModels) {
        PropChanges changes = new PropChanges(new ArrayList<>(), new ArrayList<>());
        after.props().forEachChange(before.props(), changes.removed::add, changes.added::add);
        Set<Long> listed = new HashSet<>();
        changes.added.forEach(prop -> listed.add(prop.id()));
        Consumer<Prop> rebake = prop -> {
            if (listed.add(prop.id())) {
                changes.removed.add(prop);
                changes.added.add(prop);
            }
        };
        forEachOnMovedGround(before, after, rebake);
        if (!changedModels.isEmpty()) {
            after.props().forEach(prop -> {
                if (changedModels.contains(prop.model())) {
                    rebake.accept(prop);
                }
            });
        }
        return changes;
    }

    /** A prop that is not grounded counts too, since it is cut at heights above the ground. */
    private static void forEachOnMovedGround(MapSnapshot before, MapSnapshot after, Consumer<Prop> visitor) {
        Ground oldGround = new Ground(before.terrain(), before.settings().tileSize());
        Ground newGround = new Ground(after.terrain(), after.settings().tileSize());
        ChunkSet buckets = new ChunkSet(after.layout().width(), after.layout().height());
        after.terrain()
                .heights()
                .forEachDifference(before.terrain().heights(), (x, y) -> buckets.addAroundCorners(x, y, 1));
        buckets.forEach((x, y) -> {
            for (Prop prop : after.props().bucket(x, y)) {
                Placement at = prop.placement();
                if (oldGround.heightAt(at.x(), at.z()) != newGround.heightAt(at.x(), at.z())) {
                    visitor.accept(prop);
                }
            }
        });
    }
}
