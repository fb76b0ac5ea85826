package dev.brume.editor.ui.props;

import dev.brume.editor.tool.prop.PlaceTool;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog.Group;
import org.kordamp.ikonli.materialdesign2.MaterialDesignP;

/** Adds the tools for props and markers to a window. */
public final class PropEditing {
    private PropEditing() {}

    public static void install(Editor editor) {
        editor.tools()
                .add(Group.PROPS, "Place prop", MaterialDesignP.PINE_TREE, "N", new PlaceTool(editor.workspace()));
    }
}
