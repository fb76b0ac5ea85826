package dev.brume.editor.testing;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.AWTEventListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import javax.swing.SwingUtilities;

/** What input has really reached Swing. A robot's own wait can return early on a busy machine. */
final class InputLog implements AWTEventListener, AutoCloseable {
    volatile int buttonReleases;
    volatile int keyPresses;
    private volatile Point pointer = new Point(-1, -1);
    private volatile Window under;

    InputLog() {
        Toolkit.getDefaultToolkit()
                .addAWTEventListener(
                        this, AWTEvent.MOUSE_EVENT_MASK | AWTEvent.MOUSE_MOTION_EVENT_MASK | AWTEvent.KEY_EVENT_MASK);
    }

    /** Returns whether the last mouse event was near a point, and went to the window of a component. */
    boolean pointsAt(Point point, Component component) {
        return pointer.distance(point) < 3 && under == SwingUtilities.getRoot(component);
    }

    @Override
    @SuppressWarnings("NonAtomicVolatileUpdate") // Only the Swing thread writes.
    public void eventDispatched(AWTEvent event) {
        if (event instanceof MouseEvent mouse && event.getID() != MouseEvent.MOUSE_EXITED) {
            under = (Window) SwingUtilities.getRoot(mouse.getComponent());
            pointer = mouse.getLocationOnScreen();
        }
        buttonReleases += event.getID() == MouseEvent.MOUSE_RELEASED ? 1 : 0;
        keyPresses += event.getID() == KeyEvent.KEY_PRESSED ? 1 : 0;
    }

    @Override
    public void close() {
        Toolkit.getDefaultToolkit().removeAWTEventListener(this);
    }
}
