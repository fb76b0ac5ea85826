package dev.brume.editor.ui.bar;

import com.formdev.flatlaf.util.UIScale;
import java.awt.Component;
import java.awt.Dimension;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** A row that goes on in another line when it is too narrow, so that nothing in it is ever out of reach. */
final class WrappingRow extends JPanel {
    private static final int GAP = 12;

    private final int lineHeight;
    private int lines = 1;

    WrappingRow(int lineHeight) {
        super(null);
        this.lineHeight = UIScale.scale(lineHeight);
    }

    @Override
    public Dimension getPreferredSize() {
        return new Dimension(0, lines * lineHeight);
    }

    @Override
    public void doLayout() {
        int x = 0;
        int line = 0;
        for (Component child : getComponents()) {
            Dimension size = child.getPreferredSize();
            if (x > 0 && x + size.width > getWidth()) {
                x = 0;
                line++;
            }
            child.setBounds(x, line * lineHeight + (lineHeight - size.height) / 2, size.width, size.height);
            x += size.width + UIScale.scale(GAP);
        }
        if (lines != line + 1) {
            lines = line + 1;
            SwingUtilities.invokeLater(this::revalidate);
        }
    }
}
