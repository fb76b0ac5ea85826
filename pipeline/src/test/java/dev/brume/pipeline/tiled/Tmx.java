package dev.brume.pipeline.tiled;

import dev.brume.pipeline.mapfile.Imported;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes small Tiled files into a folder. Single quotes in JSON stand for double ones. */
record Tmx(Path folder) {
    static final String SQUARE = "width='2' height='2' tilewidth='16' tileheight='16'";
    static final String TILESET = """
            <tileset firstgid='1' name='set' tilewidth='16' tileheight='16' tilecount='8' columns='4'>\
            <image source='set.png' width='64' height='32'/></tileset>""";

    Path write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            Files.createDirectories(file.resolveSibling(""));
            return Files.writeString(file, text.startsWith("{") ? text.replace('\'', '"') : text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Reads a map whose body starts on line 2. */
    Imported read(String attributes, String body) {
        return TiledMap.read(write("map.tmx", "<map " + attributes + ">\n" + body + "</map>"));
    }
}
