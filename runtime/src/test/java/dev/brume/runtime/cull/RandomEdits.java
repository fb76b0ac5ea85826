package dev.brume.runtime.cull;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.level.Level;
import dev.brume.runtime.cull.LiteralCuller.Entry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;

/** Makes the same random edits to a culler and to a literal list. */
final class RandomEdits {
    static final int SIDE = 150;

    final Level level;
    final Culler culler;
    final LiteralCuller literal = new LiteralCuller();

    private final Random random;
    private final List<Solid> solids = new ArrayList<>();
    private final List<Integer> handles = new ArrayList<>();
    private final List<Rebuild> rebuilds = new ArrayList<>();
    private Rebuild adoptable;

    RandomEdits(Random random, int bakedCount) {
        this.random = random;
        double drawDistance = random.nextBoolean() ? Double.POSITIVE_INFINITY : 120;
        for (int model = 0; model < 3; model++) {
            solids.add(Solid.random(random));
            literal.drawDistances.add(drawDistance);
        }
        level = BakedLevels.random(random, SIDE, bakedCount, solids, drawDistance);
        culler = new Culler(level);
        for (int prop = 0; prop < bakedCount; prop++) {
            Entry entry = enter(prop, level.props().model(prop));
            entry.transform = Arrays.copyOfRange(level.props().transforms(), prop * 12, prop * 12 + 12);
            entry.box = solids.get(entry.model).worldBox(entry.transform);
        }
    }

    /** Makes one kind of edit, at times to many props, so that buckets split and merge. */
    void edit() {
        int kind = random.nextInt(14);
        int times = random.nextInt(3) == 0 ? random.nextInt(300) : 1;
        float[] crowded = random.nextInt(4) == 0 ? BakedLevels.randomPlace(random, SIDE) : null;
        switch (kind) {
            case 0, 1, 2 -> repeat(times, () -> add(crowded == null ? anywhere() : crowded));
            case 3 -> repeatOnProps(times, () -> move(anyHandle(), crowded == null ? anywhere() : crowded));
            case 4, 5 -> repeatOnProps(times, this::nudge);
            case 6, 7 -> repeatOnProps(times, this::remove);
            case 8, 9 -> repeatOnProps(times, this::hide);
            case 10 -> {
                adoptable = culler.startRebuild();
                rebuilds.add(adoptable);
            }
            case 11, 12 -> adopt();
            default -> changeModels();
        }
    }

    private void add(float[] transform) {
        int model = random.nextInt(solids.size());
        float[] box = solids.get(model).worldBox(transform);
        int handle = culler.add(model, transform, 0, box, 0);
        assertThat(handle).isGreaterThanOrEqualTo(level.props().count());
        Entry entry = enter(handle, model);
        entry.transform = transform;
        entry.box = box;
    }

    private void nudge() {
        int handle = anyHandle();
        float[] transform = literal.props.get(handle).transform.clone();
        Solid.translate(transform, Vector.random(random).times(random.nextDouble(4)));
        move(handle, transform);
    }

    private void move(int handle, float[] transform) {
        Entry entry = literal.props.get(handle);
        entry.transform = transform;
        entry.box = solids.get(entry.model).worldBox(transform);
        culler.move(handle, transform, 0, entry.box, 0);
    }

    private void remove() {
        int handle = handles.remove(random.nextInt(handles.size()));
        culler.remove(handle);
        literal.props.remove(handle);
    }

    private void hide() {
        int handle = anyHandle();
        literal.props.get(handle).hidden = random.nextBoolean();
        culler.setHidden(handle, literal.props.get(handle).hidden);
    }

    private void adopt() {
        if (!rebuilds.isEmpty()) {
            Rebuild rebuild = rebuilds.get(Math.max(0, rebuilds.size() - 1 - random.nextInt(5) / 4));
            assertThat(culler.adopt(rebuild.build())).isEqualTo(rebuild == adoptable);
            adoptable = rebuild == adoptable ? null : adoptable;
        }
    }

    private void changeModels() {
        double distance = random.nextBoolean() ? Double.POSITIVE_INFINITY : random.nextInt(200);
        int model = random.nextInt(solids.size() + 1);
        if (model == solids.size()) {
            solids.add(Solid.random(random));
            assertThat(culler.addModel(solids.get(model).volumes(), distance)).isEqualTo(model);
            literal.drawDistances.add(distance);
        } else {
            culler.setDrawDistance(model, distance);
            literal.drawDistances.set(model, distance);
        }
        literal.drawDistanceScale = random.nextDouble(0.5, 2);
        culler.setDrawDistanceScale(literal.drawDistanceScale);
    }

    private Entry enter(int handle, int model) {
        Entry entry = new Entry();
        entry.model = model;
        assertThat(literal.props.put(handle, entry)).isNull();
        handles.add(handle);
        return entry;
    }

    private float[] anywhere() {
        return BakedLevels.randomPlace(random, random.nextInt(200) == 0 ? 1_000_000 : SIDE);
    }

    private int anyHandle() {
        return handles.get(random.nextInt(handles.size()));
    }

    private void repeatOnProps(int times, Runnable edit) {
        repeat(Math.min(times, handles.size()), edit);
    }

    private static void repeat(int times, Runnable edit) {
        for (int i = 0; i < times; i++) {
            edit.run();
        }
    }
}
