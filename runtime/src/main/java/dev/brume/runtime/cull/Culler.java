package dev.brume.runtime.cull;

import dev.brume.formats.Limits;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.level.Level;
import dev.brume.formats.level.ModelInfo;
import dev.brume.formats.prop.Props;
import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;
import dev.brume.formats.volume.Volumes;
import java.util.List;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * Finds the props that a camera can see, and those that a ray, box or sphere touches. It may keep a prop that is just
 * out of view, but never drops one that is in it.
 *
 * <p>A prop is known by its <em>handle</em>, a small number that stays the same until the prop is removed. A baked
 * prop's handle is its number in {@link Level#props()}. A transform is twelve floats: the three rows of a 3x4 matrix,
 * translation last. A box is six: the least x, y and z, then the greatest. Methods that take a handle throw {@link
 * IllegalArgumentException} if no prop has it; a call that throws changes nothing.
 *
 * <p>Use a culler from one thread at a time. Many cullers can share one level, which they never change.
 */
public final class Culler {
    /** What {@link #pick} returns when nothing is hit. */
    public static final int NONE = -1;

    final Models models = new Models();
    final Placements placements;

    private final PropIndex index;
    private final Sieve sieve;
    private final TreeSweep treeSweep;
    private final OverlaySweep overlaySweep;
    private final Region.RoundedBox region = new Region.RoundedBox();
    private final RayHits pickHits = new RayHits();
    private final float[] scratchBox = new float[Boxes.FLOATS];

    /** Creates a culler of a level's props. It loads the level's bounds and props, and shares their arrays. */
    public Culler(Level level) {
        this(level.manifest().settings().cellSize(), level.bounds().tree(), new Placements(level.props()));
        List<ModelInfo> infos = level.manifest().models();
        for (int model = 0; model < infos.size(); model++) {
            models.add(level.bounds().models().get(model), infos.get(model).drawDistance());
        }
    }

    /** Creates a culler with no models and no props, for fog grids whose cells are {@code cellSize} units a side. */
    public Culler(double cellSize) {
        this(Limits.checkPositive("cellSize", cellSize), CullTree.EMPTY, new Placements());
    }

    private Culler(double cellSize, CullTree tree, Placements placements) {
        this.placements = placements;
        index = new PropIndex(tree);
        sieve = new Sieve(cellSize, models, placements);
        treeSweep = new TreeSweep(sieve);
        overlaySweep = new OverlaySweep(sieve, index.overlay);
    }

    /** Lists the props that may be in view, are not hidden and are within their draw distance. Allocates nothing. */
    public void cull(Frustum frustum, VisibleProps out) {
        sweep(frustum, null, out);
    }

    /** As {@link #cull(Frustum, VisibleProps)}, less the props whose boxes touch no set cell of a fog grid. */
    public void cull(Frustum frustum, BitGrid fog, VisibleProps out) {
        sweep(frustum, Objects.requireNonNull(fog, "fog"), out);
    }

    /** Returns how props are tested; at first {@link CullMethod#TREE}. */
    public CullMethod method() {
        return sieve.method();
    }

    /** Chooses how props are tested. */
    public void setMethod(CullMethod method) {
        sieve.setMethod(Objects.requireNonNull(method, "method"));
    }

    /** Adds a model that is drawn at any distance, and returns its number. */
    public int addModel(Volumes volumes) {
        return addModel(volumes, Double.POSITIVE_INFINITY);
    }

    /** Adds a model with a {@linkplain #setDrawDistance draw distance}, and returns its number. */
    public int addModel(Volumes volumes, double drawDistance) {
        return models.add(volumes, drawDistance);
    }

    /** Returns the number of models: the level's, in its order, and then those added. */
    public int modelCount() {
        return models.count();
    }

    /** Returns a model's volumes, in its own space. */
    public Volumes volumes(int model) {
        return models.shape(models.check(model)).volumes;
    }

    /** Returns a model's draw distance, before any scale. */
    public double drawDistance(int model) {
        return models.drawDistance(models.check(model));
    }

    /**
     * Drops a model's props from culls when all of their box is further than this from the camera; infinity never does.
     * The next cull visits every prop once, so use {@link #setDrawDistanceScale} for what changes each frame.
     */
    public void setDrawDistance(int model, double distance) {
        models.setDrawDistance(model, distance);
    }

    /** Multiplies every draw distance, as a quality setting does. It starts at 1; infinity turns them all off. */
    public void setDrawDistanceScale(double scale) {
        if (!(scale > 0)) {
            throw new IllegalArgumentException("the scale is " + scale + ", but must be above 0");
        }
        sieve.setDistanceScale(scale);
    }

    /** Adds a prop with the transform at {@code offset}, and returns its handle, which a removed prop may have had. */
    public int add(int model, float[] transforms, int offset) {
        return add(model, transforms, offset, boxOf(models.check(model), transforms, offset), 0);
    }

    /** As {@link #add(int, float[], int)}, for a caller that knows a tighter world box that holds all of the prop. */
    public int add(int model, float[] transforms, int offset, float[] boxes, int boxOffset) {
        models.check(model);
        checkPlace(transforms, offset, boxes, boxOffset);
        Limits.checkRange("the number of props", count() + 1L, 0, Limits.MAX_PROPS);
        int handle = placements.acquire(model);
        place(handle, transforms, offset, boxes, boxOffset);
        return handle;
    }

    /** Gives a prop, baked or added, the transform at {@code offset}. */
    public void move(int handle, float[] transforms, int offset) {
        place(handle, transforms, offset, boxOf(model(handle), transforms, offset), 0);
    }

    /** As {@link #move(int, float[], int)}, for a caller that knows a tighter world box that holds all of the prop. */
    public void move(int handle, float[] transforms, int offset, float[] boxes, int boxOffset) {
        checkPlace(transforms, offset, boxes, boxOffset);
        place(check(handle), transforms, offset, boxes, boxOffset);
    }

    /** Removes a prop for good. A baked prop's handle is never used again; any other may be. */
    public void remove(int handle) {
        index.remove(check(handle));
        placements.release(handle);
    }

    /** Leaves a prop out of culls and queries, or brings it back. */
    public void setHidden(int handle, boolean hidden) {
        index.setHidden(check(handle), hidden);
    }

    /** Returns whether a prop is hidden. */
    public boolean isHidden(int handle) {
        return index.isHidden(check(handle));
    }

    /** Returns whether any prop has this handle. */
    public boolean contains(int handle) {
        return index.contains(handle);
    }

    /** Returns the number of props, hidden ones included. */
    public int count() {
        return index.count();
    }

    /** Returns the number of a prop's model. */
    public int model(int handle) {
        return placements.model(check(handle));
    }

    /** Writes a prop's transform at {@code offset}. */
    public void transform(int handle, float[] out, int offset) {
        Placements.checkRoom("a transform", out, offset, Props.TRANSFORM_FLOATS);
        placements.transforms.get(check(handle), out, offset);
    }

    /** Writes a prop's box in the world at {@code offset}. */
    public void box(int handle, float[] out, int offset) {
        Placements.checkRoom("a box", out, offset, Boxes.FLOATS);
        index.box(check(handle), out, offset);
    }

    /** Lists the props whose boxes touch a box, which may be infinite. */
    public void overlapBox(double minX, double minY, double minZ, double maxX, double maxY, double maxZ, PropList out) {
        index.search(region.setBox(minX, minY, minZ, maxX, maxY, maxZ), out);
    }

    /** Lists the props whose boxes touch a sphere. */
    public void overlapSphere(double x, double y, double z, double radius, PropList out) {
        index.search(region.setSphere(x, y, z, radius), out);
    }

    /** Lists the props whose boxes a ray meets, nearest first. */
    public void raycast(Ray ray, RayHits out) {
        index.search(ray, out);
        out.sort(ray, index, scratchBox);
    }

    /**
     * Returns the prop that a ray hits first by the caller's own test, or {@link #NONE}. Props are offered nearest box
     * first, and only while they could still win.
     *
     * @param distanceTo gives, for a handle, the distance at which the ray hits that prop, or infinity if it misses;
     *     it may read this culler, but must not change it or pick again
     */
    public int pick(Ray ray, IntToDoubleFunction distanceTo) {
        raycast(ray, pickHits);
        int nearest = NONE;
        double limit = Math.nextUp(ray.length());
        for (int i = 0; i < pickHits.count() && pickHits.distance(i) < limit; i++) {
            double distance = distanceTo.applyAsDouble(pickHits.handle(i));
            if (distance >= 0 && distance < limit) {
                limit = distance;
                nearest = pickHits.handle(i);
            }
        }
        return nearest;
    }

    /** Visits the nodes of the tree, down to those of eight props. Props added or moved since it was built are apart. */
    public void visitNodes(NodeVisitor visitor) {
        CullTree tree = index.statics().tree;
        if (tree.count() > 0) {
            index.statics().visit(tree.rootLevel(), 0, visitor);
        }
    }

    /** Returns how many props lie outside the tree, plus how many have left it: what a rebuild would tidy. */
    public int editCount() {
        return index.editCount();
    }

    /** Puts every prop in a new tree, now. Results stay the same, and culls of props that stay still get faster. */
    public void rebuild() {
        adopt(startRebuild().build());
    }

    /** Starts a {@link #rebuild} that another thread can carry out, at a cost in proportion to {@link #editCount}. */
    public Rebuild startRebuild() {
        return index.startRebuild();
    }

    /**
     * Switches to a rebuilt tree. Handles stay the same, and so does every edit made since the rebuild started.
     *
     * @return false, having changed nothing, if a later rebuild was started or this one was adopted before
     */
    public boolean adopt(Rebuild.Result rebuilt) {
        return index.adopt(rebuilt);
    }

    int check(int handle) {
        if (!index.contains(handle)) {
            throw new IllegalArgumentException("no prop has the handle " + handle);
        }
        return handle;
    }

    static void checkBox(float[] boxes, int offset) {
        Placements.checkRoom("a box", boxes, offset, Boxes.FLOATS);
        if (!Boxes.isValid(boxes, offset)) {
            throw Boxes.invalid("the box", boxes, offset);
        }
    }

    private void sweep(Frustum frustum, @Nullable BitGrid fog, VisibleProps out) {
        long tests = sieve.start(frustum, fog);
        out.reset(index.count());
        treeSweep.cull(index.statics(), tests, out);
        overlaySweep.cull(tests, out);
    }

    private float[] boxOf(int model, float[] transforms, int offset) {
        Placements.checkRoom("a transform", transforms, offset, Props.TRANSFORM_FLOATS);
        models.shape(model).worldBox(transforms, offset, scratchBox);
        // Any number of the transform that is not finite spoils the box, so one check serves for both.
        if (!Boxes.isValid(scratchBox, 0)) {
            checkPlace(transforms, offset, scratchBox, 0);
        }
        return scratchBox;
    }

    private void place(int handle, float[] transforms, int offset, float[] boxes, int boxOffset) {
        placements.transforms.set(handle, transforms, offset);
        index.put(handle, boxes, boxOffset);
    }

    private static void checkPlace(float[] transforms, int offset, float[] boxes, int boxOffset) {
        Placements.checkTransform(transforms, offset);
        checkBox(boxes, boxOffset);
    }
}
