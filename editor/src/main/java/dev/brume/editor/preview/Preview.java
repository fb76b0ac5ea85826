package dev.brume.editor.preview;

import dev.brume.pipeline.bake.LevelPatch;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.cull.Rebuild;
import dev.brume.runtime.fog.Team;
import dev.brume.runtime.mask.FogMask;
import java.nio.file.Path;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The open map, baked, with the scouts that look at it. It may be made on any thread and then handed to another. */
public final class Preview {
    /** How long fog takes to open. */
    public static final double FADE_SECONDS = 0.3;

    private static final int MASK_PIXELS = 1024;

    /** Edited props are culled a bucket at a time; past this many, a new tree is worth building. */
    private static final int EDITS_BEFORE_REBUILD = 20_000;

    private final ModelLibrary models;
    private final Scouts scouts;
    private Baked baked;
    private FogMask mask;
    private long revision;
    private @Nullable CompletableFuture<Rebuild.Result> rebuild;

    /** All that is slow to make, and that starts afresh when the map's layout or settings change. */
    private record Baked(LiveLevel level, Pictures pictures, Overview overview) {
        static Baked of(MapSnapshot map, ModelLibrary models) {
            LiveLevel level = new LiveLevel(map, models, 1);
            Pictures pictures = new Pictures(level);
            return new Baked(level, pictures, new Overview(level, pictures));
        }
    }

    /** Bakes a map, which takes a while. */
    public Preview(MapSnapshot map, ModelLibrary models) {
        this.models = models;
        baked = Baked.of(map, models);
        scouts = new Scouts(baked.level());
        mask = maskOf(baked.level());
    }

    /** Bakes what differs in {@code map}, and recasts the sight that this affects. */
    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    public void show(MapSnapshot map, SlowWork slowWork) {
        MapSnapshot before = level().map();
        if (map == before) {
            return;
        }
        if (map.layout().equals(before.layout()) && map.settings().equals(before.settings())) {
            follow(level().update(map));
        } else {
            restart(slowWork.await("Baking the map", () -> Baked.of(map, models)));
        }
    }

    /** Bakes again what uses files that have changed; see {@link LiveLevel#reload}. */
    public void reload(Set<Path> modelFiles, Map<Path, byte[]> images) {
        follow(level().reload(modelFiles, images));
    }

    private void follow(LevelPatch patch) {
        if (patch.restart()) {
            restart(new Baked(level(), pictures(), new Overview(level(), pictures())));
            return;
        }
        level().fog().update();
        overview().update(patch);
        keepTreeFresh();
        revision++;
    }

    private void restart(Baked fresh) {
        baked = fresh;
        rebuild = null;
        scouts.reattach(level());
        mask = maskOf(level());
        revision++;
    }

    /** Forgets all that the scouts saw before now. */
    public void resetExploration() {
        team().resetExplored();
        level().fog().update();
    }

    /** Returns a number that changes whenever the map does. */
    public long revision() {
        return revision;
    }

    public LiveLevel level() {
        return baked.level();
    }

    /** Returns the cache of model files, which any thread may fill ahead of an edit. */
    public ModelLibrary models() {
        return models;
    }

    public Pictures pictures() {
        return baked.pictures();
    }

    public Overview overview() {
        return baked.overview();
    }

    public Scouts scouts() {
        return scouts;
    }

    /** Returns the team whose fog is shown. */
    public Team team() {
        return level().fog().team(0);
    }

    /** Returns the viewport's mask of that fog. */
    public FogMask mask() {
        return mask;
    }

    private static FogMask maskOf(LiveLevel level) {
        FogMask created = level.fog().team(0).mask(MASK_PIXELS, MASK_PIXELS);
        created.setFadeSeconds(FADE_SECONDS);
        return created;
    }

    private void keepTreeFresh() {
        if (rebuild != null && rebuild.isDone()) {
            level().culler().adopt(rebuild.join());
            rebuild = null;
        }
        if (rebuild == null && level().culler().editCount() > EDITS_BEFORE_REBUILD) {
            rebuild = CompletableFuture.supplyAsync(level().culler().startRebuild()::build);
        }
    }
}
