package dev.brume.editor.ui.props;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.arrange.SelectTool;
import dev.brume.editor.tool.marker.MarkerTool;
import dev.brume.editor.tool.object.Snapping;
import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.editor.tool.prop.ScatterTool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.ToolCatalog.Group;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.workspace.Workspace;
import java.util.Random;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignB;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignS;

/** Adds the tools for props and markers to a window. */
public final class PropEditing {
    private PropEditing() {}

    public static void install(Editor editor) {
        Workspace workspace = editor.workspace();
        Snapping snapping = new Snapping(workspace);
        SelectTool select = new SelectTool(workspace, snapping, UIScale.getUserScaleFactor());
        ScatterTool scatter = new ScatterTool(workspace, new Random());
        ToolCatalog tools = editor.tools();
        tools.add(Group.PROPS, "Select", MaterialDesignC.CURSOR_DEFAULT_OUTLINE, "S", select);
        tools.add(Group.PROPS, "Place prop", MaterialDesignP.PINE_TREE, "N", new PlaceTool(workspace, snapping));
        tools.add(Group.PROPS, "Scatter", MaterialDesignS.SPRAY, "C", scatter);
        tools.add(Group.PROPS, "Erase props", MaterialDesignB.BROOM, "shift C", scatter.eraser());
        tools.add(Group.PROPS, "Marker", MaterialDesignM.MAP_MARKER_OUTLINE, "M", new MarkerTool(workspace, snapping));
        editor.commands()
                .add(
                        Commands.Menu.EDIT,
                        gizmo(editor, select, SelectTool.Mode.MOVE, "1", MaterialDesignA.AXIS_ARROW),
                        gizmo(editor, select, SelectTool.Mode.ROTATE, "2", MaterialDesignR.ROTATE_3D_VARIANT),
                        gizmo(editor, select, SelectTool.Mode.SCALE, "3", MaterialDesignR.RESIZE));
    }

    private static Command gizmo(Editor editor, SelectTool select, SelectTool.Mode mode, String key, Ikon icon) {
        return new Command(mode + " Gizmo", () -> {
                    editor.driver().select(select);
                    select.setMode(mode);
                })
                .key(key)
                .icon(icon)
                .checked(() -> select.mode() == mode);
    }
}
