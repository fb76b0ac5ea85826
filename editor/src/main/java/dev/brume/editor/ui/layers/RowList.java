package dev.brume.editor.ui.layers;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.ui.command.Command;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.AbstractButton;
import javax.swing.Action;
import javax.swing.Icon;
import javax.swing.JList;
import javax.swing.JPopupMenu;
import javax.swing.JToolTip;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignE;

/** A list whose rows have icons to click. It never takes the focus, so the viewport keeps its keys. */
class RowList extends JList<Row> {
    private final Consumer<String> choose;
    private final Command rename;
    private final List<Command> menu;
    private final Icon openEye = new ThemedIcon(MaterialDesignE.EYE_OUTLINE, 16);
    private final Icon shutEye = new ThemedIcon(MaterialDesignE.EYE_OFF_OUTLINE, 16);
    private String chosenId = "";

    /** Makes a list in which a click chooses a row, a double click renames it and a right click opens a menu. */
    RowList(String name, int rowHeight, Consumer<String> choose, Command rename, List<Command> menu) {
        this.choose = choose;
        this.rename = rename;
        this.menu = menu;
        setName(name);
        setFocusable(false);
        setCellRenderer(new RowRenderer());
        setFixedCellHeight(UIScale.scale(rowHeight));
        setFixedCellWidth(1);
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    /** Returns a command's button at the size of a panel's own icons. */
    static AbstractButton button(Commands commands, Command command) {
        AbstractButton button = commands.button(command.title());
        button.setIcon((Icon) command.getValue(Action.SMALL_ICON));
        return button;
    }

    final Row.Spot eye(boolean open, String tip, Runnable click) {
        return new Row.Spot(open ? openEye : shutEye, !open, tip, click);
    }

    final void showRows(List<Row> rows) {
        setListData(rows.toArray(Row[]::new));
        for (int index = 0; index < rows.size(); index++) {
            if (rows.get(index).chosen() && !rows.get(index).id().equals(chosenId)) {
                chosenId = rows.get(index).id();
                int chosen = index;
                SwingUtilities.invokeLater(() -> ensureIndexIsVisible(chosen));
            }
        }
    }

    final @Nullable Row rowAt(Point point) {
        int index = locationToIndex(point);
        Rectangle bounds = getCellBounds(index, index);
        return bounds != null && bounds.contains(point) ? getModel().getElementAt(index) : null;
    }

    /** Returns what the icon at a point does, or null if there is none or it does nothing of its own. */
    final @Nullable Runnable clickAt(Row row, Point point) {
        Row.Spot spot = RowRenderer.spotAt(row, point.x, getWidth());
        return spot == null ? null : spot.click();
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        Row row = rowAt(event.getPoint());
        Row.Spot spot = row == null ? null : RowRenderer.spotAt(row, event.getX(), getWidth());
        return spot != null ? spot.tip() : row != null ? row.title() : null;
    }

    @Override
    public JToolTip createToolTip() {
        return Widgets.plainText(super.createToolTip());
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        super.processMouseEvent(event);
        Row row = rowAt(event.getPoint());
        if (row != null) {
            Runnable click = SwingUtilities.isLeftMouseButton(event) ? clickAt(row, event.getPoint()) : null;
            if (event.getID() == MouseEvent.MOUSE_PRESSED) {
                (click != null ? click : (Runnable) () -> choose.accept(row.id())).run();
            } else if (event.getID() == MouseEvent.MOUSE_CLICKED
                    && event.getClickCount() == 2
                    && SwingUtilities.isLeftMouseButton(event)
                    && click == null
                    && rename.isEnabled()) {
                SwingUtilities.invokeLater(() -> Commands.item(rename).doClick(0));
            }
        }
        if (event.isPopupTrigger()) {
            JPopupMenu popup = new JPopupMenu();
            menu.forEach(command -> popup.add(Commands.item(command)));
            popup.show(this, event.getX(), event.getY());
        }
    }
}
