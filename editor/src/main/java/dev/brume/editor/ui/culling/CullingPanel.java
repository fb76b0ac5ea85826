package dev.brume.editor.ui.culling;

import dev.brume.editor.culling.CullOptions;
import dev.brume.editor.culling.CullPreview;
import dev.brume.editor.culling.CullPreview.Mode;
import dev.brume.editor.ui.Docks;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.ui.form.ChoiceField;
import dev.brume.editor.ui.form.Column;
import dev.brume.editor.ui.form.FlagField;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.level.GameCamera;
import dev.brume.runtime.cull.CullMethod;
import java.util.List;
import java.util.function.ToDoubleFunction;
import javax.swing.JButton;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** The game's camera, the way props are culled for it, and what that costs. */
public final class CullingPanel {
    private static final List<ToDoubleFunction<GameCamera>> CAMERA_VALUES = List.of(
            GameCamera::pitch,
            GameCamera::yaw,
            GameCamera::height,
            GameCamera::fieldOfView,
            GameCamera::near,
            GameCamera::far,
            GameCamera::aspect,
            GameCamera::triangleBudget);

    private final Workspace workspace;
    private final CullPreview preview;
    private final Form<Mode> mode = new Form<>();
    private final Form<CullOptions> options = new Form<>();
    private final Form<GameCamera> camera = new Form<>();
    private @Nullable Object shown;

    private CullingPanel(Workspace workspace) {
        this.workspace = workspace;
        preview = workspace.culling();
        mode.row("Camera", "Whose view decides which props are drawn")
                .field(
                        new ChoiceField<>(List.of(Mode.values()), CullingPanel::titleOf),
                        value -> value,
                        (old, value) -> value);
        addOptionRows();
        addCameraRows();
        workspace.onChange(this::refresh);
    }

    /** Adds the panel and its commands to a window. */
    public static void install(Editor editor) {
        CullingPanel panel = new CullingPanel(editor.workspace());
        editor.commands()
                .add(
                        Menu.PREVIEW,
                        panel.toggle(editor, "Look Through Game Camera", Mode.THROUGH)
                                .key("F5")
                                .icon(MaterialDesignV.VIDEO_OUTLINE),
                        panel.toggle(editor, "Freeze Game Camera", Mode.FROZEN)
                                .key("F7")
                                .icon(MaterialDesignS.SNOWFLAKE),
                        new Command("Compare Culling Methods...", new ComparisonDialog(editor)::start));
        JButton compare = new JButton("Compare methods");
        compare.setToolTipText("Flies the game's camera along one path under each method, near and far");
        compare.setFocusable(false);
        compare.addActionListener(editor.commands().get("Compare Culling Methods..."));

        JPanel content = new Column();
        content.add(panel.mode, "gaptop 6");
        content.add(panel.options);
        content.add(new FrameGraph(editor.workspace()), "gapx 10 10, gaptop 4");
        content.add(new StressSlider(editor), "gapx 10 10, gaptop 8");
        content.add(compare, "gapx 10 10, gaptop 4");
        content.add(panel.camera);
        editor.docks().add(Docks.Slot.PALETTES, "Culling", Widgets.scrolling(content));
    }

    private Command toggle(Editor editor, String title, Mode wanted) {
        return new Command(title, () -> {
                    editor.driver().cancel();
                    preview.setMode(preview.mode() == wanted ? Mode.EDITOR : wanted);
                    editor.docks().reveal("Culling");
                })
                .checked(() -> preview.mode() == wanted);
    }

    private void addOptionRows() {
        options.row("Method", "What each prop is tested by")
                .field(
                        new ChoiceField<>(List.of(CullMethod.values()), CullOptions::titleOf),
                        CullOptions::method,
                        CullOptions::withMethod);
        options.row("Fog", "Drops the props that stand wholly on unexplored ground")
                .field(
                        "Fog-aware",
                        new FlagField("Cull unexplored props"),
                        CullOptions::fogAware,
                        CullOptions::withFogAware);
        options.row("Culled props", "Whether the props that a frozen camera culls still show, faintly")
                .field(new FlagField("Show as ghosts"), CullOptions::ghosts, CullOptions::withGhosts);
        options.row("Volumes", "Outlines what the method tests, for the props around the middle of the view")
                .field(new FlagField("Outline"), CullOptions::volumes, CullOptions::withVolumes);
        options.row("Tree nodes", "Outlines the nodes at one level of the culling tree")
                .field(
                        new ChoiceField<>(
                                List.of(0, 1, 2, 3, 4, 5, 6, 7), level -> level == 0 ? "Hidden" : "Level " + level),
                        CullOptions::treeLevels,
                        CullOptions::withTreeLevels);
    }

    private void addCameraRows() {
        camera.heading("Game camera");
        addValue(camera.row("Pitch", "Degrees below the horizon"), "Camera pitch", 0);
        addValue(camera.row("Turn", "Degrees counter-clockwise from looking up the map"), "Camera turn", 1);
        addValue(camera.row("Height", "World units above the ground that it looks at"), "Camera height", 2);
        addValue(camera.row("Field of view", "Degrees from the bottom of the picture to its top"), "Field of view", 3);
        Form<GameCamera>.Row planes = camera.row("Near, far", "Nothing nearer or further is drawn");
        addValue(planes, "Near plane", 4);
        addValue(planes, "Far plane", 5);
        addValue(camera.row("Aspect", "Width divided by height: 1.7778 is 16:9"), "Aspect", 6);
        addValue(camera.row("Budget", "How many triangles of props a frame may draw"), "Triangle budget", 7);
    }

    private static void addValue(Form<GameCamera>.Row row, String name, int index) {
        row.field(name, new TypedField<>(Syntax.NUMBERS), CAMERA_VALUES.get(index)::applyAsDouble, (old, value) -> {
            double[] all = CAMERA_VALUES.stream()
                    .mapToDouble(getter -> getter.applyAsDouble(old))
                    .toArray();
            all[index] = value;
            return new GameCamera(all[0], all[1], all[2], all[3], all[4], all[5], all[6], (int) all[7]);
        });
    }

    private void refresh() {
        GameCamera stored = workspace.map().style().camera();
        Object current = List.of(preview.mode(), preview.options(), stored);
        if (current.equals(shown)) {
            return;
        }
        shown = current;
        mode.show(List.of(preview.mode()), (title, change) -> preview.setMode(change.apply(preview.mode())));
        options.show(
                List.of(preview.options()), (title, change) -> preview.setOptions(change.apply(preview.options())));
        camera.show(List.of(stored), (title, change) -> {
            GameCamera changed = change.apply(workspace.map().style().camera());
            workspace
                    .document()
                    .apply(
                            title,
                            map -> changed.equals(map.style().camera())
                                    ? map
                                    : map.withStyle(map.style().withCamera(changed)));
        });
    }

    private static String titleOf(Mode mode) {
        return switch (mode) {
            case EDITOR -> "Editor";
            case THROUGH -> "Game";
            case FROZEN -> "Game, frozen";
        };
    }
}
