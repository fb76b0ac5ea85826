package dev.brume.editor.ui.layers;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.layer.LayerTree;
import dev.brume.editor.layer.LayerTree.Place;
import dev.brume.editor.layer.LayerTree.Side;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.workspace.Workspace;
import java.awt.Graphics;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** The rows of the layers, which can be dragged to another place in the tree. */
final class LayerList extends RowList {
    private final Workspace workspace;
    private final LayerCommands commands;
    private final KeyEventDispatcher escape = this::cancelOnEscape;
    private @Nullable Row dragged;
    private @Nullable Drop drop;

    /** Where a dragged layer would go, and the line or frame that shows it. */
    private record Drop(Place place, Rectangle mark) {}

    LayerList(Workspace workspace, ChosenLayer chosen, LayerCommands commands) {
        super("Layers", 26, chosen::choose, commands.rename, commands.all);
        this.workspace = workspace;
        this.commands = commands;
    }

    @Override
    protected void processMouseEvent(MouseEvent event) {
        if (SwingUtilities.isLeftMouseButton(event) && event.getID() == MouseEvent.MOUSE_PRESSED) {
            Row row = rowAt(event.getPoint());
            dragged = row != null && clickAt(row, event.getPoint()) == null ? row : null;
            KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(escape);
        } else if (event.getID() == MouseEvent.MOUSE_RELEASED) {
            if (dragged != null && drop != null) {
                commands.move(dragged.id(), drop.place());
            }
            endDrag();
        }
        super.processMouseEvent(event);
    }

    @Override
    protected void processMouseMotionEvent(MouseEvent event) {
        super.processMouseMotionEvent(event);
        if (event.getID() == MouseEvent.MOUSE_DRAGGED && dragged != null) {
            drop = dropAt(dragged.id(), event.getPoint());
            repaint();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        if (drop != null) {
            Rectangle mark = drop.mark();
            graphics.setColor(Theme.color("iconSelected"));
            for (int inset = 0; inset < Math.min(UIScale.scale(2), mark.height / 2); inset++) {
                graphics.drawRect(
                        mark.x + inset, mark.y + inset, mark.width - 1 - 2 * inset, mark.height - 1 - 2 * inset);
            }
        }
    }

    private @Nullable Drop dropAt(String id, Point point) {
        int index = locationToIndex(point);
        Rectangle bounds = getCellBounds(index, index);
        if (bounds == null) {
            return null;
        }
        Row row = getModel().getElementAt(index);
        double down = (double) (point.y - bounds.y) / bounds.height;
        boolean unfolded = index + 1 < getModel().getSize()
                && getModel().getElementAt(index + 1).depth() > row.depth();
        Place inside = new Place(row.id(), Side.INSIDE);
        if (down > 0.25 && (down < 0.75 || unfolded) && LayerTree.canMove(workspace.map(), id, inside)) {
            return new Drop(inside, bounds);
        }
        // Under the last row is the bottom of the whole tree, even when that row is in a group.
        Place place = down >= 1
                ? new Place(workspace.map().layers().get(0).id(), Side.BELOW)
                : new Place(row.id(), down < 0.5 ? Side.ABOVE : Side.BELOW);
        int left = RowRenderer.left(down >= 1 ? 0 : row.depth());
        int y = down < 0.5 ? bounds.y : bounds.y + bounds.height - UIScale.scale(2);
        return LayerTree.canMove(workspace.map(), id, place)
                ? new Drop(place, new Rectangle(left, y, getWidth() - left, UIScale.scale(2)))
                : null;
    }

    private boolean cancelOnEscape(KeyEvent event) {
        boolean cancels = event.getKeyCode() == KeyEvent.VK_ESCAPE;
        if (cancels) {
            endDrag();
        }
        return cancels;
    }

    private void endDrag() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(escape);
        dragged = null;
        drop = null;
        repaint();
    }
}
