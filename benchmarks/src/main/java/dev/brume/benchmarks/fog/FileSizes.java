package dev.brume.benchmarks.fog;

import dev.brume.benchmarks.harness.Bench;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogFile;
import dev.brume.formats.grid.FogLayers;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.roaringbitmap.RoaringBitmap;

/** The size of a grid on disk and the time to load it from memory, beside the same bits in other forms. */
final class FileSizes {
    private static final List<String> FORMS = List.of(".fog", ".fog, no zlib", "gzip of rows", "RoaringBitmap");

    private FileSizes() {}

    static void report(Bench bench, List<WallMap> maps) throws IOException {
        bench.note(String.format(
                Locale.ROOT, "%n%-10s %-14s %10s %8s %10s %8s", "grid", "form", "bytes", "/ .fog", "load", "/ .fog"));
        report(
                bench,
                "walls",
                maps.stream()
                        .map(map -> map.layers(0, 0).layer(FogLayers.OPAQUE))
                        .toList());
        report(
                bench,
                "explored",
                maps.stream().map(map -> map.halfExplored().team(0).explored()).toList());
    }

    private static void report(Bench bench, String kind, List<BitGrid> grids) throws IOException {
        double[][] bytes = new double[FORMS.size()][grids.size()];
        double[][] nanos = new double[FORMS.size()][grids.size()];
        for (int i = 0; i < grids.size(); i++) {
            BitGrid grid = grids.get(i);
            byte[][] files = encode(grid);
            double[] times = Laps.medians(
                    bench.quick() ? 100 : 300,
                    () -> Laps.time(
                            () -> FogFile.read(kind, files[0]).layer("grid").count()),
                    () -> Laps.time(
                            () -> FogFile.read(kind, files[1]).layer("grid").count()),
                    () -> Laps.time(() -> gunzip(files[2], (grid.width() * grid.height() + 7) / 8).length),
                    () -> Laps.time(() -> roaring(files[3]).getLongCardinality()));
            FogSuite.requireAgreement(
                    "files",
                    FogFile.read(kind, files[0]).layer("grid").equals(grid)
                            && roaring(files[3]).getLongCardinality() == grid.count());
            for (int form = 0; form < FORMS.size(); form++) {
                bytes[form][i] = files[form].length;
                nanos[form][i] = times[form];
            }
        }
        for (int form = 0; form < FORMS.size(); form++) {
            double size = Laps.geometricMean(bytes[form]);
            double load = Laps.geometricMean(nanos[form]);
            bench.note(String.format(
                    Locale.ROOT,
                    "%-10s %-14s %10.0f %8.2f %10s %8.2f",
                    kind,
                    FORMS.get(form),
                    size,
                    size / Laps.geometricMean(bytes[0]),
                    Bench.duration(load),
                    load / Laps.geometricMean(nanos[0])));
        }
    }

    private static byte[][] encode(BitGrid grid) throws IOException {
        BitSet rows = new BitSet();
        for (int cell = 0; cell < grid.width() * grid.height(); cell++) {
            rows.set(cell, grid.get(cell % grid.width(), cell / grid.width()));
        }
        ByteArrayOutputStream gzipped = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(gzipped)) {
            out.write(rows.toByteArray());
        }
        RoaringBitmap roaring = RoaringBitmap.bitmapOf(rows.stream().toArray());
        roaring.runOptimize();
        ByteBuffer serialized = ByteBuffer.allocate(roaring.serializedSizeInBytes());
        roaring.serialize(serialized);
        FogLayers layers = FogLayers.of(grid.width(), grid.height(), Map.of("grid", grid));
        return new byte[][] {
            FogFile.write(layers, true), FogFile.write(layers, false), gzipped.toByteArray(), serialized.array()
        };
    }

    private static byte[] gunzip(byte[] file, int length) {
        try (GZIPInputStream in = new GZIPInputStream(new ByteArrayInputStream(file), file.length)) {
            byte[] bits = new byte[length];
            in.readNBytes(bits, 0, length);
            return bits;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static RoaringBitmap roaring(byte[] file) {
        try {
            RoaringBitmap bitmap = new RoaringBitmap();
            bitmap.deserialize(ByteBuffer.wrap(file));
            return bitmap;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
