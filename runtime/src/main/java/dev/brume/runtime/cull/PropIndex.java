package dev.brume.runtime.cull;

import dev.brume.formats.volume.Boxes;
import dev.brume.formats.volume.CullTree;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** Where each handle's box is: in the immutable tree, or, once it has been added or moved, in the overlay. */
final class PropIndex {
    final Overlay overlay = new Overlay();

    private StaticProps statics;

    /** The handles whose box the overlay keeps. Those of them that are hidden are in none of its buckets. */
    private final BitSet loose = new BitSet();

    private final BitSet hidden = new BitSet();
    private final BitSet editedSinceRebuild = new BitSet();
    private int looseCount;
    private @Nullable Rebuild pending;

    PropIndex(CullTree tree) {
        statics = StaticProps.baked(tree);
    }

    StaticProps statics() {
        return statics;
    }

    int count() {
        return statics.count() + looseCount;
    }

    int editCount() {
        return statics.vacatedCount() + looseCount;
    }

    boolean contains(int handle) {
        return handle >= 0 && (loose.get(handle) || statics.placeOf(handle) >= 0);
    }

    boolean isHidden(int handle) {
        return hidden.get(handle);
    }

    void box(int handle, float[] out, int offset) {
        if (loose.get(handle)) {
            overlay.boxes.get(handle, out, offset);
        } else {
            System.arraycopy(statics.tree.boxes(0), statics.placeOf(handle) * Boxes.FLOATS, out, offset, Boxes.FLOATS);
        }
    }

    void put(int handle, float[] boxes, int offset) {
        if (!loose.get(handle)) {
            vacate(handle);
            loose.set(handle);
            looseCount++;
        }
        if (hidden.get(handle)) {
            overlay.boxes.set(handle, boxes, offset);
        } else {
            overlay.put(handle, boxes, offset);
        }
        noteEdit(handle);
    }

    void remove(int handle) {
        if (loose.get(handle)) {
            overlay.remove(handle);
            loose.clear(handle);
            looseCount--;
        } else {
            vacate(handle);
        }
        hidden.clear(handle);
        noteEdit(handle);
    }

    void setHidden(int handle, boolean hide) {
        if (hidden.get(handle) == hide) {
            return;
        }
        hidden.set(handle, hide);
        if (!loose.get(handle)) {
            statics.setSkipped(statics.placeOf(handle), hide);
        } else if (hide) {
            overlay.remove(handle);
        } else {
            overlay.insert(handle);
        }
    }

    void search(Region region, PropList out) {
        out.reset(0);
        statics.search(statics.tree.rootLevel(), 0, region, out);
        overlay.search(overlay.root(), region, out);
    }

    Rebuild startRebuild() {
        int[] handles = loose.stream().toArray();
        float[] boxes = new float[handles.length * Boxes.FLOATS];
        for (int i = 0; i < handles.length; i++) {
            overlay.boxes.get(handles[i], boxes, i * Boxes.FLOATS);
        }
        Rebuild rebuild = new Rebuild(this, statics, handles, boxes);
        editedSinceRebuild.clear();
        pending = rebuild;
        return rebuild;
    }

    boolean adopt(Rebuild.Result result) {
        if (result.rebuild.owner != this) {
            throw new IllegalArgumentException("the rebuild was started by another culler");
        }
        if (result.rebuild != pending) {
            return false;
        }
        pending = null;
        statics = result.statics;
        editedSinceRebuild.stream().forEach(this::vacate);
        loose.and(editedSinceRebuild);
        looseCount = loose.cardinality();
        overlay.clear();
        loose.stream().filter(handle -> !hidden.get(handle)).forEach(overlay::insert);
        hidden.stream()
                .filter(handle -> !loose.get(handle))
                .forEach(handle -> statics.setSkipped(statics.placeOf(handle), true));
        return true;
    }

    private void vacate(int handle) {
        int place = statics.placeOf(handle);
        if (place >= 0) {
            statics.vacate(place);
        }
    }

    private void noteEdit(int handle) {
        if (pending != null) {
            editedSinceRebuild.set(handle);
        }
    }
}
