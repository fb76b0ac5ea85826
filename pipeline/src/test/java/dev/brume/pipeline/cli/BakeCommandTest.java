package dev.brume.pipeline.cli;

import static dev.brume.pipeline.bake.Workshop.prop;
import static dev.brume.pipeline.bake.Workshop.with;
import static dev.brume.pipeline.cli.Run.brume;
import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.level.Level;
import dev.brume.pipeline.bake.Workshop;
import dev.brume.pipeline.map.MapSnapshot;
import dev.brume.pipeline.map.PropSet;
import dev.brume.pipeline.mapfile.MapFile;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

class BakeCommandTest {
    static final String GRID = "type octile\nheight 2\nwidth 3\nmap\n.@.\nW..\n";

    private Workshop workshop;
    private Path root;
    private Path maps;
    private Path out;

    @BeforeEach
    void writeMaps(@TempDir Path folder) throws IOException {
        root = folder;
        maps = folder.resolve("my maps");
        out = folder.resolve("out");
        workshop = Workshop.in(maps.resolve("art"));
        MapFile.write(with(workshop.map(16, 16), prop(1, "crate", 4, 4)), maps.resolve("keep.map.json"));
        Files.writeString(Files.createDirectories(maps.resolve("север")).resolve("arena.map"), GRID);
    }

    @Test
    void foldersAreMirroredPassingOverOtherFilesAndTheOutputFolder() throws IOException {
        Path inside = Files.createDirectories(maps.resolve("baked"));
        Files.writeString(inside.resolve("stray.map"), GRID);
        Files.writeString(maps.resolve("settings.json"), "{}");

        Run run = brume("bake", maps, maps.resolve("keep.map.json"), "-o", inside);

        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
        assertThat(run.out().lines()).hasSize(3).last().asString().startsWith("2 baked in ");
        assertThat(Level.load(inside.resolve("keep.level.json"))
                        .loadAll()
                        .props()
                        .count())
                .isOne();
        assertThat(Level.load(inside.resolve("север/arena.level.json"))
                        .fog()
                        .layer("solid")
                        .count())
                .isEqualTo(2);
    }

    @Test
    void twoBakesGiveEqualBytesWhereverTheMapsAreAndHoweverManyJobsRun() throws IOException {
        Path copy = root.resolve("elsewhere/copy");
        for (Path folder : List.of(maps, copy)) {
            MapSnapshot map = Workshop.in(folder.resolve("art")).map(64, 64);
            PropSet.Builder props = map.props().edit();
            Random random = new Random(3);
            for (int i = 0; i < 2000; i++) {
                String model = map.models().get(i % 3).id();
                props.add(prop(random.nextLong(), model, random.nextDouble(64), random.nextDouble(64)));
            }
            MapFile.write(map.withProps(props.build()), folder.resolve("keep.map.json"));
        }
        Files.writeString(Files.createDirectories(copy.resolve("север")).resolve("arena.map"), GRID);
        Path again = root.resolve("again");

        brume("bake", maps, "-o", out, "--jobs", 1);
        brume("bake", copy, "-o", again, "--jobs", 4);

        assertThat(filesIn(again)).isEqualTo(filesIn(out)).hasSizeGreaterThan(10);
        for (Path file : filesIn(out)) {
            assertThat(again.resolve(file)).hasSameBinaryContentAs(out.resolve(file));
        }
    }

    @Test
    void oneBadMapDoesNotStopTheRest() throws IOException {
        Files.writeString(maps.resolve("broken.map.json"), "{\n  \"format\": ");
        Files.delete(maps.resolve("art/crate.obj"));

        Run run = brume("bake", maps, root.resolve("absent.map"), "-o", out);

        assertThat(run.status()).isOne();
        assertThat(run.err().lines())
                .satisfiesExactly(
                        line -> assertThat(line).startsWith(maps.resolve("broken.map.json") + ":2: "),
                        line -> assertThat(line).contains("keep.map.json", "crate.obj", "no such file"),
                        line -> assertThat(line).contains("absent.map", "no such file"));
        assertThat(run.out()).contains("1 baked, 3 failed");
        assertThat(out.resolve("север/arena.level.json")).exists();
    }

    @Test
    void twoInputsWithOneOutputNameAreAnErrorThatNamesBoth() throws IOException {
        Files.writeString(maps.resolve("Keep.map"), GRID);

        Run run = brume("bake", maps, "-o", out);

        assertThat(run.status()).isOne();
        assertThat(run.err().lines()).singleElement().asString().contains("Keep.map:", "keep.map.json");
        assertThat(out.resolve("keep.level.json")).doesNotExist();
        assertThat(out.resolve("север/arena.level.json")).exists();
    }

    @Test
    void aFolderWithNoMapsIsAnError() {
        Run run = brume("bake", maps.resolve("art"), "-o", out);

        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("art: has no maps in it");
    }

    @Test
    void aRerunBakesOnlyWhatChanged() throws IOException {
        assertThat(baked()).containsExactly("keep.map.json", "arena.map");
        Files.setLastModifiedTime(maps.resolve("keep.map.json"), FileTime.fromMillis(1_000_000));
        assertThat(baked()).as("a new date alone").isEmpty();

        Files.writeString(maps.resolve("север/arena.map"), GRID.replace('W', 'T'));
        assertThat(baked()).as("the map").containsExactly("arena.map");

        Files.writeString(maps.resolve("art/crate.obj"), Workshop.box("crate", -2, -2, 2, 2, 2));
        assertThat(baked()).as("a model").containsExactly("keep.map.json");

        Files.delete(maps.resolve("art/tiles.png"));
        assertThat(baked()).as("an image that went").containsExactly("keep.map.json");
        assertThat(baked()).as("an image that stays away").isEmpty();
        assertThat(brume("bake", maps, "-o", out).err()).contains("warning: ", "tiles.png");
        Workshop.writeImage(maps.resolve("art/tiles.png"), 1);
        assertThat(baked()).as("an image that came").containsExactly("keep.map.json");

        assertThat(baked("--no-compress")).hasSize(2);
        assertThat(baked("--no-compress")).isEmpty();
        assertThat(baked("--no-compress", "--force")).hasSize(2);
    }

    @Test
    void aRerunMendsEachOutputThatIsDamagedOrMissing() throws IOException {
        Files.delete(maps.resolve("север/arena.map"));
        baked();
        for (Path name : filesIn(out)) {
            Path file = out.resolve(name);
            byte[] whole = Files.readAllBytes(file);
            byte[] damaged = whole.clone();
            damaged[0] ^= 1;

            Files.write(file, damaged);
            assertThat(baked()).as("damaged %s", name).hasSize(1);
            Files.delete(file);
            assertThat(baked()).as("missing %s", name).hasSize(1);

            assertThat(file).hasBinaryContent(whole);
        }
    }

    @Test
    @Timeout(30)
    void watchingBakesAMendedModelAndANewMap() throws Exception {
        Files.delete(maps.resolve("art/crate.obj"));
        StringWriter printed = new StringWriter();
        Thread watcher = new Thread(() -> brume(printed, new StringWriter(), "bake", maps, "-o", out, "--watch"));
        watcher.start();
        try {
            await(printed, "Watching");
            Files.writeString(maps.resolve("art/crate.obj"), Workshop.box("crate", -2, -2, 2, 2, 2));
            await(printed, "keep.level.json");
            Files.writeString(maps.resolve("new.map"), GRID);
            await(printed, "new.level.json");
        } finally {
            watcher.interrupt();
            watcher.join();
        }

        assertThat(Level.load(out.resolve("keep.level.json"))
                        .fog()
                        .layer("opaque")
                        .count())
                .isEqualTo(16);
        assertThat(printed.toString()).containsOnlyOnce("arena.level.json");
    }

    static void await(StringWriter printed, String text) throws InterruptedException {
        while (!printed.toString().contains(text)) {
            Thread.sleep(10);
        }
    }

    private List<String> baked(String... options) {
        Run run = brume(Stream.concat(Stream.of("bake", maps, "-o", out, "--json"), Stream.of(options))
                .toArray());
        assertThat(run.status()).as(run.err()).isZero();
        return run.objects().stream()
                .filter(map -> map.get("status").getAsString().equals("baked"))
                .map(map -> Path.of(map.get("file").getAsString()).getFileName().toString())
                .toList();
    }

    private static List<Path> filesIn(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(folder::relativize)
                    .sorted()
                    .toList();
        }
    }
}
