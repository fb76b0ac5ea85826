package dev.brume.editor.ui.kit;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Graphics;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;
import net.miginfocom.swing.MigLayout;

/** Shows one card at a time over a window's content, which stays where it is. Esc or a click beside the card closes it. */
public final class Overlay extends JPanel {
    private final Runnable onClose;
    private boolean dimmed;

    /** Creates it closed, in a layer over the content of a window. */
    public Overlay(JRootPane root, Runnable onClose) {
        super(new MigLayout("insets 12, fill"));
        this.onClose = onClose;
        setOpaque(false);
        setVisible(false);
        setFocusCycleRoot(true);
        root.getLayeredPane().add(this, JLayeredPane.MODAL_LAYER);
        root.getContentPane().addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                cover();
            }
        });
        MouseAdapter mouse = new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                if (!getComponent(0).getBounds().contains(event.getPoint())) {
                    close();
                }
            }
        };
        addMouseListener(mouse);
        addMouseWheelListener(mouse);
        registerKeyboardAction(event -> close(), KeyStroke.getKeyStroke("ESCAPE"), WHEN_ANCESTOR_OF_FOCUSED_COMPONENT);
    }

    /** Shows a card in the middle, and dims the rest. */
    public void showCentred(JComponent card, JComponent focused) {
        open(card, "center, wmax 100%, hmax 100%", true, focused);
    }

    /** Shows a card near the top, and leaves the map in plain view. */
    public void showAtTop(JComponent card, JComponent focused) {
        open(card, "top, alignx center, gaptop 36", false, focused);
    }

    public void close() {
        if (isVisible()) {
            onClose.run();
            setVisible(false);
            removeAll();
        }
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (dimmed) {
            graphics.setColor(Theme.color("backdrop"));
            graphics.fillRect(0, 0, getWidth(), getHeight());
        }
    }

    private void open(JComponent card, String place, boolean dim, JComponent focused) {
        dimmed = dim;
        card.putClientProperty(FlatClientProperties.STYLE_CLASS, "card");
        removeAll();
        add(card, place);
        setVisible(true);
        cover();
        focused.requestFocusInWindow();
    }

    private void cover() {
        setBounds(getRootPane().getContentPane().getBounds());
        revalidate();
        repaint();
    }
}
