package dev.brume.editor.ui.bar;

import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import java.util.Locale;
import javax.swing.JPopupMenu;
import javax.swing.JToggleButton;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;
import org.kordamp.ikonli.materialdesign2.MaterialDesignV;

/** Shows the symmetry that is in force, and drops down the others. */
public final class SymmetryButton extends JToggleButton {
    private @Nullable Symmetry shown;

    SymmetryButton(Editor editor) {
        Widgets.flat(this);
        setName("Symmetry");
        JPopupMenu menu = new JPopupMenu();
        for (Symmetry symmetry : Symmetry.values()) {
            menu.add(Commands.item(editor.commands().get(titleOf(symmetry))));
        }
        addActionListener(event -> {
            refresh(editor.workspace());
            // A closed popup is in no window, so it misses a change of theme.
            SwingUtilities.updateComponentTreeUI(menu);
            menu.show(this, 0, getHeight());
        });
        editor.workspace().onChange(() -> refresh(editor.workspace()));
    }

    /** Returns the chosen symmetry if it fits the map, or else none. */
    public static Symmetry inForce(Workspace workspace) {
        return workspace.symmetry().fits(workspace.map().layout()) ? workspace.symmetry() : Symmetry.NONE;
    }

    /** Returns the title of the command that chooses a symmetry. */
    public static String titleOf(Symmetry symmetry) {
        return switch (symmetry) {
            case NONE -> "No Symmetry";
            case LEFT_RIGHT -> "Mirror Left and Right";
            case TOP_BOTTOM -> "Mirror Top and Bottom";
            case BOTH -> "Mirror Both Ways";
            case HALF_TURN -> "Half Turn";
            case QUARTER_TURNS -> "Quarter Turns";
        };
    }

    public static Ikon iconOf(Symmetry symmetry) {
        return switch (symmetry) {
            case NONE -> MaterialDesignS.SQUARE_OUTLINE;
            case LEFT_RIGHT -> MaterialDesignR.REFLECT_HORIZONTAL;
            case TOP_BOTTOM -> MaterialDesignR.REFLECT_VERTICAL;
            case BOTH -> MaterialDesignV.VIEW_GRID_OUTLINE;
            case HALF_TURN -> MaterialDesignA.AUTORENEW;
            case QUARTER_TURNS -> MaterialDesignP.PINWHEEL_OUTLINE;
        };
    }

    private void refresh(Workspace workspace) {
        Symmetry symmetry = inForce(workspace);
        setSelected(symmetry != Symmetry.NONE);
        if (symmetry != shown) {
            shown = symmetry;
            setIcon(new ThemedIcon(iconOf(symmetry == Symmetry.NONE ? Symmetry.LEFT_RIGHT : symmetry), 20));
            setToolTipText("Symmetry: "
                    + (symmetry == Symmetry.NONE ? "off" : symmetry.toString().toLowerCase(Locale.ROOT)));
        }
    }
}
