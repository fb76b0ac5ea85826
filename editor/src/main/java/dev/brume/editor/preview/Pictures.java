package dev.brume.editor.preview;

import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Image;
import dev.brume.formats.tile.Tileset;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.image.DecodedImage;
import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;

/** A level's images, each decoded once. Their paths are made from their content, so none ever goes stale. */
public final class Pictures {
    private final LiveLevel level;
    private final Map<String, BufferedImage> decoded = new HashMap<>();
    private Map<ByteBuffer, BufferedImage> offered = Map.of();

    Pictures(LiveLevel level) {
        this.level = level;
    }

    /** Returns an image as premultiplied ARGB; one that cannot be decoded is plain magenta. */
    public BufferedImage get(String path) {
        return decoded.computeIfAbsent(path, this::decode);
    }

    /** Takes images that another thread has decoded, by their bytes, so that {@link #get} need not. */
    public void offer(Map<ByteBuffer, BufferedImage> images) {
        offered = new HashMap<>(images);
    }

    private BufferedImage decode(String path) {
        BufferedImage source;
        try {
            byte[] bytes = level.readAsset(path);
            BufferedImage ready = offered.isEmpty() ? null : offered.remove(ByteBuffer.wrap(bytes));
            source = ready != null ? ready : DecodedImage.whole(path, bytes);
        } catch (FormatException undecodable) {
            source = null;
        }
        BufferedImage image = new BufferedImage(
                source == null ? 1 : source.getWidth(),
                source == null ? 1 : source.getHeight(),
                BufferedImage.TYPE_INT_ARGB_PRE);
        Graphics2D graphics = image.createGraphics();
        graphics.drawImage(source, 0, 0, null);
        graphics.dispose();
        if (source == null) {
            image.setRGB(0, 0, Color.MAGENTA.getRGB());
        }
        for (Tileset tileset : level.manifest().tilesets()) {
            Image sheet = tileset.sheet() == null ? null : tileset.sheet().image();
            if (sheet != null && sheet.path().equals(path) && sheet.transparent() != null) {
                knockOut(image, sheet.transparent());
            }
        }
        return image;
    }

    private static void knockOut(BufferedImage image, int rgb) {
        int[] pixels = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = pixels[i] == (0xff00_0000 | rgb) ? 0 : pixels[i];
        }
    }
}
