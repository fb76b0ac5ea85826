package dev.brume.editor.preview;

import dev.brume.formats.Limits;
import dev.brume.pipeline.bake.LevelPatch;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.model.ModelLibrary;
import dev.brume.runtime.cull.Rebuild;
import dev.brume.runtime.fog.Team;
import dev.brume.runtime.mask.FogMask;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The open map, baked, with the scouts that look at it. It may be made on any thread and then handed to another. */
public final class Preview {
    /** How long fog takes to open. */
    public static final double FADE_SECONDS = 0.3;

    /** In place of a team to view as: that of whichever scout is selected. */
    public static final int SELECTED_TEAM = -1;

    private static final int MASK_PIXELS = 1024;

    /** Edited props are culled a bucket at a time; past this many, a new tree is worth building. */
    private static final int EDITS_BEFORE_REBUILD = 20_000;

    private final ModelLibrary models;
    private final Scouts scouts;
    private final Doors doors;
    private final Exploration exploration;
    private Baked baked;
    private int viewedTeam = SELECTED_TEAM;
    private Masked masked;
    private List<Uploaded> uploads = List.of();
    private long revision;
    private @Nullable CompletableFuture<Rebuild.Result> rebuild;

    /** All that is slow to make, and that starts afresh when the map's layout or settings change. */
    private record Baked(LiveLevel level, Pictures pictures, Overview overview) {
        static Baked of(MapSnapshot map, ModelLibrary models, int teams) {
            LiveLevel level = new LiveLevel(map, models, teams);
            Pictures pictures = new Pictures(level);
            return new Baked(level, pictures, new Overview(level, pictures));
        }
    }

    private record Masked(Team team, FogMask mask) {
        static Masked of(Team team) {
            FogMask mask = team.mask(MASK_PIXELS, MASK_PIXELS);
            mask.setFadeSeconds(FADE_SECONDS);
            return new Masked(team, mask);
        }
    }

    /** Bakes a map, which takes a while. */
    public Preview(MapSnapshot map, ModelLibrary models) {
        this.models = models;
        baked = Baked.of(map, models, Spawns.teamsFor(map));
        scouts = new Scouts(baked.level());
        doors = new Doors(baked.level());
        exploration = new Exploration(baked.level().fog());
        masked = Masked.of(team());
    }

    /** Bakes what differs in {@code map}, and recasts the sight that this affects. */
    @SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
    public void show(MapSnapshot map, SlowWork slowWork) {
        MapSnapshot before = level().map();
        if (map == before) {
            return;
        }
        int teamsBefore = level().fog().teamCount();
        int teams = map.markers() == before.markers() ? teamsBefore : Math.max(teamsBefore, Spawns.teamsFor(map));
        if (teams == teamsBefore
                && map.layout().equals(before.layout())
                && map.settings().equals(before.settings())) {
            SlowWork waiting = EditCost.isLarge(before, map) ? slowWork : SlowWork.INLINE;
            waiting.awaitAlone("Baking the edit", () -> follow(level().update(map)));
        } else {
            restart(slowWork.await("Baking the map", () -> Baked.of(map, models, teams)));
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
        doors.follow(patch);
        exploration.follow(patch);
        level().fog().update();
        overview().update(patch);
        keepTreeFresh();
        revision++;
    }

    private void restart(Baked fresh) {
        baked = fresh;
        rebuild = null;
        scouts.reattach(level());
        doors.reattach(level());
        exploration.reattach(level().fog());
        level().fog().update();
        revision++;
    }

    /** Returns a number that changes whenever the map does, or a door opens or shuts. */
    public long revision() {
        return revision + doors.revision();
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

    public Doors doors() {
        return doors;
    }

    public Exploration exploration() {
        return exploration;
    }

    /** Returns the number of the team that the designer chose to view as, or {@link #SELECTED_TEAM}. */
    public int viewedTeam() {
        return viewedTeam;
    }

    /** Shows the fog of a team, or of {@link #SELECTED_TEAM}. */
    public void viewAs(int team) {
        viewedTeam =
                Limits.checkRange("the team", team, SELECTED_TEAM, level().fog().teamCount() - 1);
    }

    /** Returns the team whose fog is shown. */
    public Team team() {
        return level().fog()
                .team(viewedTeam == SELECTED_TEAM ? scouts.selected().traits().team() : viewedTeam);
    }

    /** Returns the viewport's mask of that fog, which is a new one for each team and each bake. */
    public FogMask mask() {
        if (!masked.team().equals(team())) {
            masked = Masked.of(team());
        }
        return masked.mask();
    }

    /** Returns what the frame on display uploaded of the mask. */
    public List<Uploaded> uploads() {
        return uploads;
    }

    public void noteUploads(List<Uploaded> ofFrame) {
        uploads = List.copyOf(ofFrame);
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
