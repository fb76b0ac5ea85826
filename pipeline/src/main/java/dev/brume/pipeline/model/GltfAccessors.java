package dev.brume.pipeline.model;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Decodes accessors: interleaved, sparse, normalised or not. Each method takes the number that refers to one. */
final class GltfAccessors {
    private static final int BYTE = 5120;
    private static final int UNSIGNED_BYTE = 5121;
    private static final int SHORT = 5122;
    private static final int UNSIGNED_SHORT = 5123;
    private static final int UNSIGNED_INT = 5125;
    private static final int FLOAT = 5126;

    private static final Map<String, Integer> WIDTHS = Map.of("SCALAR", 1, "VEC2", 2, "VEC3", 3, "VEC4", 4, "MAT4", 16);

    /** Sparse and shared data may stand for this many numbers, and a few more for each byte that is present. */
    private static final long FREE_NUMBERS = 1 << 26;

    private static final int NUMBERS_PER_BYTE = 8;

    private final GltfFile file;
    private final GltfValue all;
    private final Map<Integer, float[]> decoded = new HashMap<>();
    private final Set<Integer> checkedFinite = new HashSet<>();
    private long numbersMade;

    /** Elements at even steps in a buffer view. */
    private record Elements(ByteBuffer bytes, int offset, int stride, int componentType, int componentSize) {
        double read(int element, int component) {
            int at = offset + element * stride + component * componentSize;
            return switch (componentType) {
                case BYTE -> bytes.get(at);
                case UNSIGNED_BYTE -> bytes.get(at) & 0xFF;
                case SHORT -> bytes.getShort(at);
                case UNSIGNED_SHORT -> bytes.getShort(at) & 0xFFFF;
                case UNSIGNED_INT -> (double) Integer.toUnsignedLong(bytes.getInt(at));
                default -> bytes.getFloat(at);
            };
        }
    }

    private interface Receiver {
        void set(int at, double value);
    }

    GltfAccessors(GltfFile file) {
        this.file = file;
        all = file.root().get("accessors");
    }

    /** Returns how many elements an accessor claims, without reading it. */
    int count(GltfValue reference) {
        return reference.in(all).get("count").count();
    }

    /** Returns how many numbers each element has, or 0 for a type that models have no use for. */
    int width(GltfValue reference) {
        return WIDTHS.getOrDefault(reference.in(all).get("type").text(""), 0);
    }

    /** Accounts for an array that is about to be made, so that a small file cannot claim all memory. */
    void reserve(GltfValue place, long numbers) {
        numbersMade += numbers;
        if (numbers > 1 << 30 || numbersMade > FREE_NUMBERS + NUMBERS_PER_BYTE * file.bytesRead()) {
            throw place.error("claims far more data than the model's " + file.bytesRead() + " bytes hold");
        }
    }

    /** Returns the numbers of an accessor with elements of a given width. They are shared: do not change them. */
    float[] floats(GltfValue reference, int width) throws IOException {
        GltfValue accessor = checked(reference, width);
        float[] known = decoded.get(reference.count());
        if (known != null) {
            return known;
        }
        double largest = switch (accessor.get("normalized").isTrue()
                ? accessor.get("componentType").count()
                : FLOAT) {
            case BYTE -> 127;
            case UNSIGNED_BYTE -> 255;
            case SHORT -> 32767;
            case UNSIGNED_SHORT -> 65535;
            default -> 1;
        };
        float[] values = new float[count(reference) * width];
        decode(
                accessor,
                width,
                (at, value) -> values[at] = (float) (largest == 1 ? value : Math.max(value / largest, -1)));
        decoded.put(reference.count(), values);
        return values;
    }

    /** As {@link #floats}, for data that makes no sense unless every number is finite. */
    float[] finiteFloats(GltfValue reference, int width) throws IOException {
        float[] values = floats(reference, width);
        if (!checkedFinite.add(reference.count())) {
            return values;
        }
        for (int at = 0; at < values.length; at++) {
            if (!Float.isFinite(values[at])) {
                throw reference.in(all).error("has " + values[at] + " in element " + at / width);
            }
        }
        return values;
    }

    /** Returns vertex numbers, after checking each against the number of vertices. */
    int[] indices(GltfValue reference, int vertexCount) throws IOException {
        GltfValue accessor = checked(reference, 1);
        reserve(accessor, count(reference));
        int[] indices = new int[count(reference)];
        decode(accessor, 1, (at, value) -> {
            if (!(value >= 0 && value < vertexCount)) {
                throw accessor.error("has index " + (long) value + ", but there are only " + vertexCount + " vertices");
            }
            indices[at] = (int) value;
        });
        return indices;
    }

    /** Checks an accessor's type, and its count against the bytes present, before anything is allocated for it. */
    private GltfValue checked(GltfValue reference, int width) throws IOException {
        GltfValue accessor = reference.in(all);
        if (width(reference) != width) {
            throw reference.error("needs elements of " + width + " numbers, but " + accessor.path() + " is of type "
                    + ModelFolder.quoted(accessor.get("type").text("")));
        }
        if (!decoded.containsKey(reference.count())) {
            if (accessor.get("bufferView").exists()) {
                locate(accessor, accessor, count(reference), width);
            }
            reserve(accessor, (long) count(reference) * width);
        }
        return accessor;
    }

    private void decode(GltfValue accessor, int width, Receiver receiver) throws IOException {
        int count = accessor.get("count").count();
        if (accessor.get("bufferView").exists()) {
            Elements elements = locate(accessor, accessor, count, width);
            for (int at = 0; at < count * width; at++) {
                receiver.set(at, elements.read(at / width, at % width));
            }
        }
        GltfValue sparse = accessor.get("sparse");
        if (sparse.exists()) {
            int changed = sparse.get("count").count();
            Elements places = locate(sparse.get("indices"), sparse.get("indices"), changed, 1);
            Elements values = locate(sparse.get("values"), accessor, changed, width);
            for (int i = 0; i < changed; i++) {
                double place = places.read(i, 0);
                if (!(place >= 0 && place < count)) {
                    throw sparse.error("changes element " + (long) place + ", but there are only " + count);
                }
                for (int component = 0; component < width; component++) {
                    receiver.set(((int) place) * width + component, values.read(i, component));
                }
            }
        }
    }

    private Elements locate(GltfValue place, GltfValue typed, int count, int width) throws IOException {
        int type = typed.get("componentType").count();
        int size = switch (type) {
            case BYTE, UNSIGNED_BYTE -> 1;
            case SHORT, UNSIGNED_SHORT -> 2;
            case UNSIGNED_INT, FLOAT -> 4;
            default -> throw typed.get("componentType").error("is " + type + ", which glTF does not define");
        };
        GltfValue view = place.get("bufferView").in(file.root().get("bufferViews"));
        ByteBuffer bytes = file.bytesOf(view);
        int offset = place.get("byteOffset").count(0);
        int stride = view.get("byteStride").count(0);
        if (stride != 0 && stride < size * width) {
            throw view.get("byteStride").error("is " + stride + ", but an element has " + size * width + " bytes");
        }
        stride = Math.max(stride, size * width);
        long end = count == 0 ? 0 : offset + (count - 1L) * stride + (long) size * width;
        if (end > bytes.limit()) {
            throw place.error("needs " + end + " bytes, but " + view.path() + " has only " + bytes.limit());
        }
        return new Elements(bytes, offset, stride, type, size);
    }
}
