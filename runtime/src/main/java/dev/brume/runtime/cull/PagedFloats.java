package dev.brume.runtime.cull;

import java.util.Arrays;

/**
 * A few floats for each handle. They start as a shared array that is never written; a write copies only a small page of
 * it, so an edit costs the same in a level of any size.
 */
final class PagedFloats {
    private static final int PAGE_SHIFT = 7;
    private static final int PAGE = 1 << PAGE_SHIFT;

    private final int stride;
    private final float[] shared;
    private float[][] pages = new float[0][];

    PagedFloats(int stride, float[] shared) {
        this.stride = stride;
        this.shared = shared;
    }

    /** Returns the array that holds a handle's floats, from {@link #offset}. */
    float[] array(int handle) {
        return hasPage(handle) ? pages[handle >> PAGE_SHIFT] : shared;
    }

    int offset(int handle) {
        return (hasPage(handle) ? handle & (PAGE - 1) : handle) * stride;
    }

    void get(int handle, float[] out, int offset) {
        System.arraycopy(array(handle), offset(handle), out, offset, stride);
    }

    void set(int handle, float[] values, int offset) {
        if (!hasPage(handle)) {
            addPage(handle >> PAGE_SHIFT);
        }
        System.arraycopy(values, offset, pages[handle >> PAGE_SHIFT], (handle & (PAGE - 1)) * stride, stride);
    }

    private boolean hasPage(int handle) {
        return handle >> PAGE_SHIFT < pages.length && pages[handle >> PAGE_SHIFT] != null;
    }

    private void addPage(int page) {
        if (page >= pages.length) {
            pages = Arrays.copyOf(pages, Math.max(page + 1, 2 * pages.length));
        }
        int from = Math.min(page * PAGE * stride, shared.length);
        pages[page] = Arrays.copyOfRange(shared, from, from + PAGE * stride);
    }
}
