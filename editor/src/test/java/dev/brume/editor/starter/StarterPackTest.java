package dev.brume.editor.starter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.editor.document.Document;
import dev.brume.editor.document.FileStamp;
import dev.brume.editor.document.History;
import dev.brume.formats.grid.BitGrid;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.bake.Bake;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.mapfile.MapFile;
import dev.brume.pipeline.model.ModelLibrary;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StarterPackTest {
    @TempDir
    static Path unpacked;

    @TempDir
    Path folder;

    private final StarterPack pack = new StarterPack(unpacked);

    @Test
    void aNewDungeonIsBedrockAroundOneRoom() {
        MapSnapshot map = new NewMap("crypt", NewMap.Kind.DUNGEON, 70, 17).create(pack);
        BitGrid opaque = new LiveLevel(map, new ModelLibrary(), 1).fog().layer(FogLayers.OPAQUE);

        assertThat(map.settings().wallTiers()).isEqualTo(16);
        assertThat(opaque.get(map.cellsWide() / 2, map.cellsHigh() / 2)).isFalse();
        assertThat((double) opaque.count() / (map.cellsWide() * map.cellsHigh()))
                .isBetween(0.88, 0.95);
        assertThat(new NewMap("crypt", NewMap.Kind.DUNGEON, 70, 17).create(pack).id())
                .isNotEqualTo(map.id());
    }

    @Test
    void aSavedMapHasItsOwnArtAndReplacesNobodyElses() throws IOException {
        Path theirs =
                Files.writeString(Files.createDirectories(folder.resolve("art")).resolve("oak.glb"), "another oak");
        Path file = folder.resolve("field.map.json");
        MapSnapshot map = meadow();

        MapFile.write(ArtCopy.beside(file, map, pack).useIn(map), file);
        MapFile.write(ArtCopy.beside(file, map, pack).useIn(map), file);

        assertThat(theirs).hasContent("another oak");
        assertThat(folder.resolve("art/oak-2.glb")).hasSameBinaryContentAs(unpacked.resolve("art/oak.glb"));
        assertThat(Files.readString(file))
                .contains("\"art/oak-2.glb\"", "\"art/outdoor-tiles.png\"")
                .doesNotContain("../");
        assertThat(Bake.of(MapFile.read(file), "field", new ModelLibrary()).warnings())
                .isEmpty();
    }

    @Test
    void movingTheArtKeepsTheHistoryAndWaitsForADrag() {
        Document document = new Document(meadow(), "field", null);
        document.apply("Rename", map -> map.withProperties(PropertySet.EMPTY.with("a", new Property.Whole(1))));
        Path file = folder.resolve("field.map.json");
        document.markSaved(document.map(), "field", file, FileStamp.NONE);
        Document.Edit drag = document.begin("Drag");
        drag.show(document.map().withProperties(PropertySet.EMPTY));

        document.rewrite(ArtCopy.beside(file, document.map(), pack)::useIn);
        drag.commit();

        List<History.Step> steps = document.history().steps();
        assertThat(steps)
                .hasSize(3)
                .allSatisfy(step ->
                        assertThat(step.map().models()).isSameAs(document.map().models()));
        assertThat(document.map().models())
                .allSatisfy(model -> assertThat(model.file()).startsWith(folder));
        assertThat(document.isModified()).isTrue();
        document.undo();
        assertThat(document.isModified()).isFalse();
    }

    private MapSnapshot meadow() {
        return new NewMap("field", NewMap.Kind.OUTDOOR, 16, 16).create(pack);
    }
}
