package dev.brume.editor.ui.preview;

import dev.brume.editor.preview.Crowd;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.preview.Scouts;
import dev.brume.editor.preview.Traits;
import dev.brume.editor.tool.scout.RouteTool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.form.ChoiceField;
import dev.brume.editor.ui.form.Column;
import dev.brume.editor.ui.form.FlagField;
import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import dev.brume.runtime.sight.Eye;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.joml.Vector3dc;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Whose fog is shown, the scouts and their patrols, what is explored, and what the fog costs. */
final class SightPanel {
    /** In place of a team, beside {@link Preview#SELECTED_TEAM}. */
    private static final int ALL_SEEING = Preview.SELECTED_TEAM - 1;

    private final Editor editor;
    private final Workspace workspace;
    private final Playback playback;

    private SightPanel(Editor editor) {
        this.editor = editor;
        workspace = editor.workspace();
        playback = new Playback(editor);
    }

    static JComponent create(Editor editor) {
        return new SightPanel(editor).content();
    }

    private JComponent content() {
        JPanel content = new Column();
        content.add(viewForm(), "gaptop 6");
        content.add(Widgets.header(
                "Scouts", button(Previewing.ADD), button(Previewing.REMOVE), button(Previewing.RESPAWN)));
        content.add(ScoutList.create(workspace), "gapx 10 10, gapbottom 4, h 92!");
        content.add(traitsForm());
        content.add(Widgets.header("Patrols", button(Previewing.PLAY)));
        content.add(routeForm());
        content.add(crowdForm());
        content.add(speedForm());
        content.add(Widgets.header(
                "Exploration", button(Previewing.SHUT), button("Reset Exploration"), button(Previewing.KEEP)));
        content.add(new AreaList(workspace), "gapx 10 10");
        content.add(new FogFigures(editor));
        return content;
    }

    private JComponent viewForm() {
        Form<Integer> form = new Form<>();
        form.row("View as", "Whose fog the viewport and the minimap show")
                .field(
                        new ChoiceField<>(() -> teamsFrom(ALL_SEEING), SightPanel::titleOf),
                        view -> view,
                        (old, view) -> view);
        return bind(
                form,
                () -> workspace.shown().contains(ViewOption.FOG) ? preview().viewedTeam() : ALL_SEEING,
                view -> {
                    if (view != ALL_SEEING) {
                        preview().viewAs(view);
                    }
                    workspace.show(ViewOption.FOG, view != ALL_SEEING);
                });
    }

    private JComponent traitsForm() {
        Form<Traits> form = new Form<>();
        form.row("Team", "Whom the selected scout sees for")
                .field(new ChoiceField<>(() -> teamsFrom(0), SightPanel::titleOf), Traits::team, Traits::withTeam);
        form.row("Radius, lift", "How many cells far it sees, and how many tiers above the ground it stands")
                .field("Radius", whole(0, Eye.MAX_RADIUS), Traits::radius, Traits::withRadius)
                .field("Lift", whole(0, Eye.MAX_LIFT), Traits::lift, Traits::withLift);
        form.row("Cone, facing", "Degrees wide, where 360 sees all round, and degrees clockwise from east")
                .field("Cone", whole(1, Eye.ALL_ROUND), Traits::spread, Traits::withSpread)
                .field("Facing", whole(-360, 360), Traits::facing, Traits::withFacing);
        form.row("Flight", "A flying scout sees over everything, and nothing stops it")
                .field(new FlagField("Flies"), Traits::flying, Traits::withFlying);
        return bind(
                form,
                () -> scouts().selected().traits(),
                traits -> scouts().selected().setTraits(traits));
    }

    private JComponent routeForm() {
        JButton draw = Widgets.flat(new JButton(new ThemedIcon(MaterialDesignP.PENCIL_OUTLINE, 16)));
        draw.setName("Draw route");
        draw.setToolTipText("Draw the selected scout's route (Shift+K)");
        draw.addActionListener(event -> editor.driver().select(editor.tools().first(RouteTool.class)));
        Form<Integer> form = new Form<>();
        form.row("Route", "Where the selected scout patrols")
                .text(points -> points == 0 ? "None" : points + " points")
                .extra(draw)
                .extra(button(Previewing.CLEAR_ROUTE));
        return bind(form, () -> scouts().selected().route().size(), points -> {});
    }

    private JComponent crowdForm() {
        Form<Crowd> form = new Form<>();
        form.row("Crowd, radius", "Adds up to 1,000 patrolling scouts to the shown team, around the middle of the view")
                .field("Crowd", whole(0, Crowd.LARGEST), Crowd::size, Crowd::withSize)
                .field("Crowd radius", whole(0, Eye.MAX_RADIUS), Crowd::radius, Crowd::withRadius);
        return bind(form, () -> scouts().crowd(), crowd -> {
            Vector3dc middle = workspace.camera().target();
            scouts().setCrowd(crowd.at(preview().team().index(), middle.x(), middle.z()));
        });
    }

    private JComponent speedForm() {
        Form<Integer> form = new Form<>();
        form.row("Speed", "How many cells a second patrols walk")
                .field(whole(1, Playback.FASTEST), speed -> speed, (old, speed) -> speed);
        return bind(form, playback::cellsPerSecond, playback::setCellsPerSecond);
    }

    /** Has a form show a value whenever that changes, and hand back what the designer makes of it. */
    private <S> Form<S> bind(Form<S> form, Supplier<S> value, Consumer<S> setter) {
        Form.Target<S> target = (title, change) -> {
            setter.accept(change.apply(value.get()));
            workspace.changed();
        };
        Object[] shown = {""};
        workspace.onChange(() -> {
            // Another map may have more teams to choose from.
            Object current = List.of(value.get(), preview().level().fog().teamCount());
            if (!current.equals(shown[0])) {
                shown[0] = current;
                form.show(List.of(value.get()), target);
            }
        });
        return form;
    }

    private AbstractButton button(String title) {
        AbstractButton button = editor.commands().button(title);
        button.setIcon((Icon) button.getAction().getValue(Action.SMALL_ICON));
        return button;
    }

    private List<Integer> teamsFrom(int first) {
        return IntStream.range(first, preview().level().fog().teamCount())
                .boxed()
                .toList();
    }

    private static String titleOf(int team) {
        return team == ALL_SEEING ? "All-seeing" : team == Preview.SELECTED_TEAM ? "The scout's team" : "Team " + team;
    }

    private static TypedField<Integer> whole(int min, int max) {
        return new TypedField<>(Syntax.wholeBetween(min, max));
    }

    private Preview preview() {
        return workspace.preview();
    }

    private Scouts scouts() {
        return preview().scouts();
    }
}
