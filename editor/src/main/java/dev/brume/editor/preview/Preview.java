package dev.brume.editor.preview;

import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.bake.LevelPatch;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.cull.Rebuild;
import dev.brume.runtime.fog.Team;
import dev.brume.runtime.mask.FogMask;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The open map, baked, with the scouts that look at it. It may be made on any thread and then handed to another. */
public final class Preview {
    private static final int MASK_PIXELS = 1024;
    private static final double FADE_SECONDS = 0.3;

    /** Edited props are culled a bucket at a time; past this many, a new tree is worth building. */
    private static final int EDITS_BEFORE_REBUILD = 20_000;

    private final ModelLibrary models;
    private final LiveLevel level;
    private final Pictures pictures;
    private final Scouts scouts;
    private FogMask mask;
    private long revision;
    private @Nullable CompletableFuture<Rebuild.Result> rebuild;

    /** Bakes a map, which takes a while. */
    public Preview(MapSnapshot map, ModelLibrary models) {
        this.models = models;
        level = new LiveLevel(map, models, 1);
        pictures = new Pictures(level);
        scouts = new Scouts(level);
        mask = newMask();
        for (Tileset tileset : level.manifest().tilesets()) {
            if (tileset.sheet() != null) {
                pictures.get(tileset.sheet().image().path());
            }
        }
    }

    /** Bakes what differs in {@code map}, and recasts the sight that this affects. */
    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    public void show(MapSnapshot map) {
        if (map == level.map()) {
            return;
        }
        LevelPatch patch = level.update(map);
        if (patch.restart()) {
            rebuild = null;
            scouts.reattach();
            mask = newMask();
        }
        level.fog().update();
        keepTreeFresh();
        revision++;
    }

    /** Forgets all that the scouts saw before now. */
    public void resetExploration() {
        team().resetExplored();
        level.fog().update();
    }

    /** Returns a number that changes whenever the map does. */
    public long revision() {
        return revision;
    }

    public LiveLevel level() {
        return level;
    }

    /** Returns the cache of model files, which any thread may fill ahead of an edit. */
    public ModelLibrary models() {
        return models;
    }

    public Pictures pictures() {
        return pictures;
    }

    public Scouts scouts() {
        return scouts;
    }

    /** Returns the team whose fog is shown. */
    public Team team() {
        return level.fog().team(0);
    }

    /** Returns the viewport's mask of that fog. */
    public FogMask mask() {
        return mask;
    }

    private FogMask newMask() {
        FogMask created = level.fog().team(0).mask(MASK_PIXELS, MASK_PIXELS);
        created.setFadeSeconds(FADE_SECONDS);
        return created;
    }

    private void keepTreeFresh() {
        if (rebuild != null && rebuild.isDone()) {
            level.culler().adopt(rebuild.join());
            rebuild = null;
        }
        if (rebuild == null && level.culler().editCount() > EDITS_BEFORE_REBUILD) {
            rebuild = CompletableFuture.supplyAsync(level.culler().startRebuild()::build);
        }
    }
}
