package dev.brume.editor.ui.inspect;

import static dev.brume.editor.inspect.Records.setter;

import dev.brume.editor.map.SettingsChange;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.SlowEdits;
import dev.brume.editor.ui.form.ChoiceField;
import dev.brume.editor.ui.form.Field;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.level.LevelSettings;
import dev.brume.formats.level.MapStyle;
import dev.brume.pipeline.map.MapSnapshot;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.swing.JButton;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;

/** The map as a whole. */
final class MapPage extends Page<MapSnapshot> {
    private static final String RESIZE = "Resize Map...";
    private static final Syntax<Double> LENGTH = Syntax.between(0.001, 10_000);

    private final Editor editor;

    MapPage(Editor editor) {
        super(editor.workspace());
        this.editor = editor;
        JButton resize = Widgets.flat(new JButton(new ThemedIcon(MaterialDesignR.RESIZE, 16)));
        resize.setToolTipText(RESIZE);
        resize.addActionListener(event -> editor.commands().get(RESIZE).actionPerformed(event));
        form.row("File", "Where the map is saved; its name is the level's").text(map -> fileName());
        form.row("Size", "The width and height in tiles")
                .text(map -> map.layout().width() + " \u00d7 " + map.layout().height() + " tiles")
                .extra(resize);
        addSetting(
                "Tile size",
                "A tile's side in world units. Props and markers stay on their tiles",
                new TypedField<>(LENGTH),
                LevelSettings::tileSize,
                "tileSize");
        addSetting(
                "Fog cells",
                "How finely fog and footprints divide a tile. What is painted keeps its place",
                new ChoiceField<>(List.of(1, 2, 4, 8), cells -> cells + " \u00d7 " + cells + " in a tile"),
                LevelSettings::fogCellsPerTile,
                "fogCellsPerTile");
        addSetting(
                "Tier height",
                "World units in one tier of ground. No one sees onto a higher tier",
                new TypedField<>(LENGTH),
                LevelSettings::tierHeight,
                "tierHeight");
        addSetting(
                "Eye height",
                "A prop that is taller than this blocks sight",
                new TypedField<>(LENGTH),
                LevelSettings::eyeHeight,
                "eyeHeight");
        addSetting(
                "Step height",
                "A prop that is taller than this is solid",
                new TypedField<>(LENGTH),
                LevelSettings::stepHeight,
                "stepHeight");
        addSetting(
                "Wall tiers",
                "How many tiers tall a wall is: 1 lets high ground see over trees, 16 suits a dungeon",
                new TypedField<>(Syntax.wholeBetween(1, 16)),
                LevelSettings::wallTiers,
                "wallTiers");
        addSetting(
                "Max slope",
                "Ground that is steeper than this many degrees is solid",
                new TypedField<>(Syntax.between(0, 90)),
                LevelSettings::maxSlope,
                "maxSlope");
        form.row("Type", "Your own class for the map")
                .field(
                        new TypedField<>(Syntax.TEXT),
                        map -> map.style().type(),
                        within(MapSnapshot::style, MapSnapshot::withStyle, setter(MapStyle.class, "type")));
        addProperties(MapSnapshot::properties, MapSnapshot::withProperties);
    }

    /** The change only swaps the settings, which checks them. The rest of the map follows in the background. */
    @Override
    void apply(String title, List<MapSnapshot> shown, UnaryOperator<MapSnapshot> change) {
        MapSnapshot before = workspace.document().committedMap();
        MapSnapshot after = change.apply(before);
        if (!after.settings().equals(before.settings())) {
            SlowEdits.apply(
                    editor,
                    title,
                    map -> SettingsChange.apply(map, change.apply(map).settings()),
                    () -> {});
        } else if (!after.properties().equals(before.properties())
                || !after.style().equals(before.style())) {
            workspace.document().apply(title, change);
        }
    }

    private String fileName() {
        Path file = workspace.document().file();
        return file == null ? workspace.document().name() + " (not saved)" : String.valueOf(file.getFileName());
    }

    private <V> void addSetting(
            String label, String help, Field<V> field, Function<LevelSettings, V> getter, String component) {
        BiFunction<MapSnapshot, V, MapSnapshot> setter = within(
                MapSnapshot::settings, setter(MapSnapshot.class, "settings"), setter(LevelSettings.class, component));
        form.row(label, help).field(field, map -> getter.apply(map.settings()), setter);
    }
}
