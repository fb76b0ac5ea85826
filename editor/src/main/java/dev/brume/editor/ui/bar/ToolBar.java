package dev.brume.editor.ui.bar;

import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.kit.Widgets;
import java.util.List;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import net.miginfocom.swing.MigLayout;

/** A button for each tool, down the viewport's side. */
public final class ToolBar extends JPanel {
    public ToolBar(Editor editor) {
        super(new MigLayout("insets 6 5 6 5, gap 2, wrap 1"));
        setBorder(Widgets.rule(0, 0, 0, 1));
        for (List<ToolCatalog.Entry> group : editor.tools().groups()) {
            if (getComponentCount() > 0) {
                add(new JSeparator(), "growx, gapy 3 3");
            }
            group.forEach(entry -> add(editor.commands().button(entry.title()), "w 32!, h 32!"));
        }
    }
}
