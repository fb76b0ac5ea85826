package dev.brume.editor.ui.tiles;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.paint.Cell;
import dev.brume.editor.tool.tileset.TileGrid;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.formats.tile.Tileset;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.RenderingHints;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.ScrollPaneConstants;
import javax.swing.Scrollable;
import javax.swing.SwingConstants;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A tileset's tiles in rows, fitted to the width until it is zoomed. Only the tiles in view are drawn. */
final class SheetView extends JComponent implements Scrollable {
    private static final int SMALLEST_FITTED = 20;
    private static final int COLLECTION_CELL = 68;
    private static final double ZOOM_STEP = 1.25;

    private final TileArt art;
    private final Use use;
    private @Nullable TileGrid grid;
    private double zoom = 1;
    private int cellWidth = 1;
    private int cellHeight = 1;

    /** What a sheet is shown for. */
    interface Use {
        /** Draws over a tile. */
        void decorate(Graphics2D graphics, TileGrid grid, Cell place, Rectangle box);

        /** Starts a drag, or returns null if it has no use for it. */
        @Nullable
        Drag press(TileGrid grid, MouseEvent event, Spot spot);

        /** Returns the tooltip of the tile at an index. */
        String describe(Tileset tileset, int index);
    }

    /** A drag over the sheet. */
    interface Drag {
        /** Called first for the press, and then for every few pixels of the way. */
        void move(Spot spot);

        void end();
    }

    /** A point of the sheet, in tiles from its top left. */
    record Spot(double x, double y) {
        Cell cell() {
            return new Cell((int) Math.floor(x), (int) Math.floor(y));
        }
    }

    SheetView(String name, TileArt art, Use use) {
        this.art = art;
        this.use = use;
        setName(name);
        setToolTipText("");
        Mouse mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
    }

    /** Returns a pane that scrolls it. Its bar is always there, or fitting to the width would flicker. */
    JScrollPane inPane() {
        JScrollPane pane = Widgets.scrolling(this);
        pane.setVerticalScrollBarPolicy(ScrollPaneConstants.VERTICAL_SCROLLBAR_ALWAYS);
        pane.getViewport().addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                display(grid == null ? null : grid.tileset());
            }
        });
        return pane;
    }

    /** Shows a tileset, or nothing. */
    void display(@Nullable Tileset tileset) {
        if (tileset == null
                || grid == null
                || !tileset.id().equals(grid.tileset().id())) {
            zoom = 1;
            setLocation(0, 0);
        }
        int room = getParent() == null ? 0 : getParent().getWidth();
        Tileset.Sheet sheet = tileset == null ? null : tileset.sheet();
        int wrapAt = Math.max(1, (int) (room / (UIScale.scale(COLLECTION_CELL) * zoom)));
        if (sheet == null) {
            cellWidth = Math.max(UIScale.scale(SMALLEST_FITTED), room / wrapAt);
            cellHeight = cellWidth;
        } else {
            int fitted = Math.max(UIScale.scale(SMALLEST_FITTED), Math.min(UIScale.scale(96), room / sheet.columns()));
            cellWidth = Math.max(4, (int) (fitted * zoom));
            cellHeight = Math.max(4, Math.min(8 * cellWidth, cellWidth * sheet.tileHeight() / sheet.tileWidth()));
        }
        grid = tileset == null ? null : new TileGrid(tileset, wrapAt);
        revalidate();
        repaint();
    }

    /** Zooms in, or out for a negative number of steps. */
    void zoom(double steps) {
        zoom = Math.max(0.3, Math.min(5, zoom * Math.pow(ZOOM_STEP, steps)));
        display(grid == null ? null : grid.tileset());
    }

    /** Returns where a place of the grid is drawn. */
    Rectangle boxOf(int column, int row) {
        return new Rectangle(column * cellWidth, row * cellHeight, cellWidth, cellHeight);
    }

    @Override
    public Dimension getPreferredSize() {
        return grid == null ? new Dimension() : new Dimension(grid.columns() * cellWidth, grid.rows() * cellHeight);
    }

    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        int index = grid == null ? -1 : grid.indexAt(event.getX() / cellWidth, event.getY() / cellHeight);
        return grid == null || index < 0 ? null : use.describe(grid.tileset(), index);
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return cellHeight;
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return orientation == SwingConstants.VERTICAL ? visible.height : visible.width;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return false;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D g = (Graphics2D) graphics.create();
        Rectangle clip = getVisibleRect();
        for (int row = clip.y / cellHeight; grid != null && row * cellHeight < clip.getMaxY(); row++) {
            for (int column = clip.x / cellWidth; column * cellWidth < clip.getMaxX(); column++) {
                int index = grid.indexAt(column, row);
                Rectangle box = boxOf(column, row);
                box.setSize(cellWidth - 1, cellHeight - 1);
                if (index >= 0 && g.hitClip(box.x, box.y, box.width, box.height)) {
                    // Smoothing the chequer's squares would take longer than all the rest.
                    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
                    art.draw(g, grid.tileset().firstTile() + index, box);
                    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
                    use.decorate(g, grid, new Cell(column, row), box);
                }
            }
        }
        g.dispose();
    }

    private final class Mouse extends MouseAdapter {
        private @Nullable Drag drag;
        private Point last = new Point();

        @Override
        public void mousePressed(MouseEvent event) {
            if (drag == null && grid != null) {
                last = event.getPoint();
                drag = use.press(grid, event, spotAt(last.x, last.y));
                mouseDragged(event);
            }
        }

        @Override
        public void mouseDragged(MouseEvent event) {
            if (drag == null) {
                return;
            }
            int steps = 1 + (int) (4 * last.distance(event.getPoint()) / Math.min(cellWidth, cellHeight));
            for (int step = 1; step <= steps; step++) {
                double share = (double) step / steps;
                drag.move(spotAt(last.x + (event.getX() - last.x) * share, last.y + (event.getY() - last.y) * share));
            }
            last = event.getPoint();
            scrollRectToVisible(new Rectangle(last));
            repaint();
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            Drag finished = drag;
            drag = null;
            if (finished != null) {
                finished.end();
                repaint();
            }
        }

        @Override
        public void mouseWheelMoved(MouseWheelEvent event) {
            if (event.isControlDown() || event.isMetaDown()) {
                zoom(-event.getPreciseWheelRotation());
            } else {
                Container pane = getParent().getParent();
                pane.dispatchEvent(SwingUtilities.convertMouseEvent(SheetView.this, event, pane));
            }
        }

        private Spot spotAt(double x, double y) {
            return new Spot(x / cellWidth, y / cellHeight);
        }
    }
}
