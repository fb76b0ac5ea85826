package dev.brume.editor.ui.form;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JPanel;
import javax.swing.Scrollable;
import net.miginfocom.swing.MigLayout;

/** A column that is as wide as its scroll pane, so that fields shrink and text wraps. */
public final class Column extends JPanel implements Scrollable {
    public Column() {
        super(new MigLayout("insets 0 0 8 0, gap 0, wrap 1, hidemode 3", "[0:0, grow, fill]"));
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return new Dimension();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return UIScale.scale(16);
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return true;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return false;
    }
}
