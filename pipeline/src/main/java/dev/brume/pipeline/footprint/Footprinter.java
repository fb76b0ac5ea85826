package dev.brume.pipeline.footprint;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.Blocks;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.prop.Footprint;
import dev.brume.pipeline.fit.Hull;
import dev.brume.pipeline.map.FootprintShape;
import dev.brume.pipeline.map.ModelSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives the footprints of one mesh, with one choice of settings, on one map. Safe to use from several threads. */
public final class Footprinter {
    /**
     * Cuts are made this many world units high, so that a face at exactly eye or step height is seen over or stepped on
     * however its height was rounded.
     */
    private static final double LIFT = 0.0005;

    private static final ThreadLocal<Scratch> SCRATCH = ThreadLocal.withInitial(Scratch::new);

    private final Outlines outlines;
    private final Hull wholeModel;
    private final ModelSettings settings;
    private final LevelSettings level;
    private final int cellsWide;
    private final int cellsHigh;

    /** What one thread reuses from prop to prop. Heights are in the world. */
    private static final class Scratch {
        final Stance stance = new Stance();
        final Figure figure = new Figure();
        final Rasteriser rasteriser = new Rasteriser();
        final CellPatch opaque = new CellPatch();
        final CellPatch solid = new CellPatch();
        final CellPatch walkable = new CellPatch();
        double ground;
        double bottom;
        double top;
    }

    /**
     * Prepares footprints of the mesh in {@code outlines}.
     *
     * @param wholeModel decides what is tall and where to cut; for a door or its frame it holds both, so that they
     *     block together what the undivided model would
     * @param settings the model's, with the prop's overrides applied
     */
    public Footprinter(
            Outlines outlines,
            Hull wholeModel,
            ModelSettings settings,
            LevelSettings level,
            int cellsWide,
            int cellsHigh) {
        this.outlines = outlines;
        this.wholeModel = wholeModel;
        this.settings = settings;
        this.level = level;
        this.cellsWide = Limits.checkRange("cellsWide", cellsWide, 1, Limits.MAX_CELLS);
        this.cellsHigh = Limits.checkRange("cellsHigh", cellsHigh, 1, Limits.MAX_CELLS);
    }

    /** Returns as one value what {@link #stamp} gives. */
    public Footprint footprint(float[] transforms, int offset, double groundY) {
        List<Footprint.Block> blocks = new ArrayList<>();
        stamp(
                transforms,
                offset,
                groundY,
                (x, y, opaque, solid, walkable) -> blocks.add(new Footprint.Block(x, y, opaque, solid, walkable)));
        return blocks.isEmpty() ? Footprint.EMPTY : new Footprint(blocks);
    }

    /**
     * Gives {@code sink} the blocks of a prop's footprint that are on the map, by row and then column. Once warm it
     * allocates nothing.
     *
     * @param transforms holds, from {@code offset}, the three rows of a 3x4 matrix that includes the model's scale
     * @param groundY the terrain's height under the prop, from which eye and step heights are counted
     */
    public void stamp(float[] transforms, int offset, double groundY, FootprintSink sink) {
        Scratch prop = place(transforms, offset, groundY);
        boolean walkable = Boolean.TRUE.equals(settings.walkable());
        boolean opaque = blocksSight(prop);
        boolean solid = isSolid(prop);
        prop.opaque.clear();
        prop.solid.clear();
        prop.walkable.clear();
        if (opaque) {
            draw(settings.sightShape(), level.eyeHeight(), settings.blocksSight() != null, prop);
            mark(prop, prop.opaque);
        }
        if (solid) {
            draw(settings.solidShape(), level.stepHeight(), settings.solid() != null, prop);
            mark(prop, prop.solid);
        }
        if (walkable) {
            if (solid || isAutomatic(settings.solidShape())) {
                outlines.silhouette(prop.stance, prop.figure);
            } else {
                draw(settings.solidShape(), level.stepHeight(), true, prop);
            }
            mark(prop, prop.walkable);
        }
        emit(prop.opaque, prop.solid, prop.walkable, sink);
    }

    /** Returns whether a prop, given as for {@link #stamp}, blocks sight: by choice or else by its height. */
    public boolean blocksSight(float[] transforms, int offset, double groundY) {
        return blocksSight(place(transforms, offset, groundY));
    }

    private boolean blocksSight(Scratch prop) {
        return chosenOr(settings.blocksSight(), isTallerThan(level.eyeHeight(), prop));
    }

    /** Returns whether a prop, given as for {@link #stamp}, is solid: by choice or else by its height. */
    public boolean isSolid(float[] transforms, int offset, double groundY) {
        return isSolid(place(transforms, offset, groundY));
    }

    private boolean isSolid(Scratch prop) {
        boolean walkable = Boolean.TRUE.equals(settings.walkable());
        return chosenOr(settings.solid(), !walkable && isTallerThan(level.stepHeight(), prop));
    }

    private Scratch place(float[] transforms, int offset, double groundY) {
        Scratch prop = SCRATCH.get();
        Stance stance = prop.stance;
        stance.set(transforms, offset, 1 / level.cellSize());
        prop.ground = Limits.checkFinite("groundY", groundY);
        prop.top = stance.originHeight() + wholeModel.reach(stance.rise(0), stance.rise(1), stance.rise(2));
        prop.bottom = stance.originHeight() - wholeModel.reach(-stance.rise(0), -stance.rise(1), -stance.rise(2));
        return prop;
    }

    private static boolean chosenOr(@Nullable Boolean chosen, boolean byDefault) {
        return chosen != null ? chosen : byDefault;
    }

    private static boolean isAutomatic(@Nullable FootprintShape shape) {
        return shape == null || shape instanceof FootprintShape.Automatic;
    }

    private static boolean isTallerThan(double height, Scratch prop) {
        return prop.top > prop.ground + height + LIFT;
    }

    private void draw(@Nullable FootprintShape shape, double usualHeight, boolean toldToBlock, Scratch prop) {
        if (shape instanceof FootprintShape.Box) {
            outlines.box(prop.stance, prop.figure);
        } else if (shape instanceof FootprintShape.Silhouette || (toldToBlock && prop.top - prop.bottom < 2 * LIFT)) {
            outlines.silhouette(prop.stance, prop.figure);
        } else if (shape instanceof FootprintShape.Section section) {
            double cut = prop.stance.originHeight() + section.height() + LIFT;
            boolean atTheTop = cut >= prop.top && cut < prop.top + 2 * LIFT;
            outlines.section(prop.stance, atTheTop ? prop.top - LIFT : cut, prop.figure);
        } else {
            double cut = prop.ground + usualHeight + LIFT;
            boolean misses = cut >= prop.top || cut < prop.bottom;
            outlines.section(prop.stance, misses && toldToBlock ? halfHeight(prop) : cut, prop.figure);
        }
    }

    /** Returns the height halfway up what shows above the ground, or up the whole prop if it is buried. */
    private static double halfHeight(Scratch prop) {
        double foot = prop.top > prop.ground ? Math.max(prop.bottom, prop.ground) : prop.bottom;
        return (foot + prop.top) / 2;
    }

    private void mark(Scratch prop, CellPatch cells) {
        double x = prop.stance.facingX();
        double y = prop.stance.facingY();
        double length = Math.sqrt(x * x + y * y);
        int courtyard = (int) Math.max(1, Math.ceil(level.eyeHeight() / level.cellSize()));
        prop.rasteriser.mark(
                prop.figure,
                length > 0 ? x / length : 1,
                length > 0 ? y / length : 0,
                cellsWide,
                cellsHigh,
                courtyard,
                cells);
    }

    private void emit(CellPatch opaque, CellPatch solid, CellPatch walkable, FootprintSink sink) {
        int left = Math.max(0, Math.min(opaque.firstBlockX, Math.min(solid.firstBlockX, walkable.firstBlockX)));
        int top = Math.max(0, Math.min(opaque.firstBlockY, Math.min(solid.firstBlockY, walkable.firstBlockY)));
        int right = Math.max(opaque.lastBlockX, Math.max(solid.lastBlockX, walkable.lastBlockX));
        int bottom = Math.max(opaque.lastBlockY, Math.max(solid.lastBlockY, walkable.lastBlockY));
        for (int y = top; y <= Math.min(bottom, (cellsHigh - 1) >> 3); y++) {
            for (int x = left; x <= Math.min(right, (cellsWide - 1) >> 3); x++) {
                long onMap = Blocks.rectangle(x, y, 0, 0, cellsWide - 1, cellsHigh - 1);
                long opaqueCells = opaque.block(x, y) & onMap;
                long solidCells = solid.block(x, y) & onMap;
                long walkableCells = walkable.block(x, y) & onMap & ~solidCells;
                if ((opaqueCells | solidCells | walkableCells) != 0) {
                    sink.block(x, y, opaqueCells, solidCells, walkableCells);
                }
            }
        }
    }
}
