package dev.brume.runtime.fog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.runtime.mask.FogMask;
import dev.brume.runtime.mask.Upload;
import java.nio.ByteBuffer;

/** A texture in memory that counts what is uploaded to it. */
final class Texture implements Upload {
    final int width;
    final int height;
    final byte[] pixels;
    int calls;
    int uploaded;

    Texture(FogMask mask) {
        width = mask.width();
        height = mask.height();
        pixels = new byte[width * height];
    }

    /** Returns what a texture should hold, a cell at a time. */
    static byte[] redrawn(FogMask mask, Team team) {
        int zoom = mask.cellsPerPixel();
        byte[] pixels = new byte[mask.width() * mask.height()];
        for (int y = mask.top() / zoom; y < mask.top() / zoom + mask.height(); y++) {
            for (int x = mask.left() / zoom; x < mask.left() / zoom + mask.width(); x++) {
                double sum = 0;
                int cells = 0;
                for (int row = Math.max(y * zoom, 0);
                        row < Math.min((y + 1) * zoom, team.visible().height());
                        row++) {
                    for (int column = Math.max(x * zoom, 0);
                            column < Math.min((x + 1) * zoom, team.visible().width());
                            column++) {
                        sum += team.isVisible(column, row) ? 255 : team.isExplored(column, row) ? 128 : 0;
                        cells++;
                    }
                }
                pixels[Math.floorMod(y, mask.height()) * mask.width() + Math.floorMod(x, mask.width())] =
                        (byte) (cells == 0 ? 0 : Math.round(sum / cells));
            }
        }
        return pixels;
    }

    Texture flushed(FogMask mask, double seconds) {
        calls = 0;
        uploaded = 0;
        mask.flush(seconds, this);
        return this;
    }

    int at(int x, int y) {
        return pixels[y * width + x] & 0xFF;
    }

    @Override
    public void upload(int x, int y, int columns, int rows, ByteBuffer source) {
        assertThat(source.isDirect() && x >= 0 && columns > 0 && rows > 0 && x + columns <= width)
                .isTrue();
        assertThat(source.remaining()).isEqualTo(columns * rows);
        for (int row = 0; row < rows; row++) {
            source.get(pixels, (y + row) * width + x, columns);
        }
        calls++;
        uploaded += columns * rows;
    }
}
