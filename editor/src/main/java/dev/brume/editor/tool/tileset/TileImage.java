package dev.brume.editor.tool.tileset;

import dev.brume.editor.assets.ImageFile;
import dev.brume.formats.FormatException;
import dev.brume.formats.tile.Image;
import java.awt.image.BufferedImage;
import java.nio.file.Path;

/**
 * An image file that tiles are to come from.
 *
 * @param image the file as a map refers to it
 * @param preview its picture, reduced if it is large
 */
public record TileImage(Image image, BufferedImage preview) {

    /**
     * Reads a file.
     *
     * @throws FormatException if it is no image that a level can hold
     */
    public static TileImage read(Path file) {
        ImageFile read = ImageFile.read(file);
        int width = read.size().width;
        int height = read.size().height;
        return new TileImage(
                new Image(file.toAbsolutePath().normalize().toString(), width, height, null), read.reduced());
    }

    /** Returns its file's name without the extension. */
    public String title() {
        return String.valueOf(Path.of(image.path()).getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
    }
}
