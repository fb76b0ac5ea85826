package dev.brume.editor.user;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PreferencesTest {
    @TempDir
    Path folder;

    @Test
    void twoEditorsKeepEachOthersChanges() {
        Path file = folder.resolve("new/preferences");
        Preferences first = new Preferences(file);
        Preferences second = new Preferences(file);
        first.put("folder", " C:\\Карты\\a=b");
        second.put("width", 640);
        first.save();
        second.save();

        Preferences later = new Preferences(file);
        assertThat(later.text("folder", "")).isEqualTo(" C:\\Карты\\a=b");
        assertThat(later.number("width", 0, 1000, 7)).isEqualTo(640);
    }

    @Test
    void aDamagedFileOrValueGivesTheDefault() throws IOException {
        Path file = Files.writeString(folder.resolve("damaged"), "width=5\ntheme=\\" + "u12");
        assertThat(new Preferences(file).number("width", 0, 10, 7)).isEqualTo(7);

        Files.writeString(file, "width=wide\nheight=-4\ngrid=maybe\nrecent.0=a\0b\n");
        Preferences preferences = new Preferences(file);
        assertThat(preferences.number("width", 0, 10, 7)).isEqualTo(7);
        assertThat(preferences.number("height", 0, 10, 7)).isEqualTo(7);
        assertThat(preferences.flag("grid", true)).isTrue();
        assertThat(new RecentMaps(preferences).all()).isEmpty();
    }

    @Test
    void recentMapsAreTheLastTenWithNoRepeats() {
        RecentMaps recent = new RecentMaps(new Preferences(folder.resolve("preferences")));
        IntStream.of(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 4).forEach(number -> recent.add(folder.resolve("" + number)));
        recent.preferences().save();

        assertThat(recent.all())
                .map(file -> file.getFileName().toString())
                .containsExactly("4", "10", "9", "8", "7", "6", "5", "3", "2", "1");
    }
}
