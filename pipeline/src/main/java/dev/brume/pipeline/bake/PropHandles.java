package dev.brume.pipeline.bake;

import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Which of a culler's handles stand for which of a map's props. */
final class PropHandles {
    private static final int[] NONE = {};

    private final List<@Nullable Prop> byHandle;
    private final Map<Long, int[]> byId;

    /** Starts with baked props, whose handles are their places in this list. */
    PropHandles(List<Prop> baked) {
        byHandle = new ArrayList<>(baked.size());
        byId = new HashMap<>(baked.size() * 2);
        for (int handle = 0; handle < baked.size(); handle++) {
            add(handle, baked.get(handle));
        }
    }

    void add(int handle, Prop prop) {
        while (byHandle.size() <= handle) {
            byHandle.add(null);
        }
        byHandle.set(handle, prop);
        int[] before = byId.getOrDefault(prop.id(), NONE);
        int[] handles = Arrays.copyOf(before, before.length + 1);
        handles[before.length] = handle;
        byId.put(prop.id(), handles);
    }

    /** Forgets a prop, and returns the handles that it had. */
    int[] remove(long id) {
        int[] handles = of(id);
        byId.remove(id);
        for (int handle : handles) {
            byHandle.set(handle, null);
        }
        return handles;
    }

    int[] of(long id) {
        return byId.getOrDefault(id, NONE).clone();
    }

    Prop prop(int handle) {
        Prop prop = handle >= 0 && handle < byHandle.size() ? byHandle.get(handle) : null;
        if (prop == null) {
            throw new IllegalArgumentException("no prop of the map has the handle " + handle);
        }
        return prop;
    }
}
