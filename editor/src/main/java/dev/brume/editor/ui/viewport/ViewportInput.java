package dev.brume.editor.ui.viewport;

import dev.brume.editor.tool.Pointer;
import dev.brume.editor.tool.ToolDriver;
import dev.brume.editor.tool.navigate.Navigation;
import dev.brume.editor.view.Camera;
import dev.brume.editor.workspace.Workspace;
import java.awt.Cursor;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.InputEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Turns Swing's mouse and key events into pointers and gestures. */
final class ViewportInput extends MouseAdapter {
    private final JComponent panel;
    private final Workspace workspace;
    private final ToolDriver driver;
    private final Navigation navigation;
    private final Flight flight;
    private int dragButton;
    private @Nullable Camera cameraAtPress;
    private boolean spaceHeld;

    ViewportInput(JComponent panel, Workspace workspace, ToolDriver driver) {
        this.panel = panel;
        this.workspace = workspace;
        this.driver = driver;
        this.navigation = new Navigation(workspace);
        this.flight = new Flight(navigation);
    }

    void install() {
        panel.setFocusable(true);
        panel.addMouseListener(this);
        panel.addMouseMotionListener(this);
        panel.addMouseWheelListener(this);
        panel.addKeyListener(new KeyAdapter() {
            @Override
            public void keyPressed(KeyEvent event) {
                key(event, true);
            }

            @Override
            public void keyReleased(KeyEvent event) {
                key(event, false);
            }
        });
        panel.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                // A dialog can swallow the release of a button or of Space.
                holdSpace(false);
                flight.stop();
                flight.forgetKeys();
                driver.release();
            }
        });
    }

    @Override
    public void mousePressed(MouseEvent event) {
        panel.requestFocusInWindow();
        if (driver.isDragging()) {
            return;
        }
        dragButton = event.getButton();
        Pointer pointer = pointer(event.getX(), event.getY(), event);
        if (dragButton == MouseEvent.BUTTON2 || spaceHeld) {
            driver.start(navigation.pan(pointer), pointer);
        } else if (dragButton == MouseEvent.BUTTON3) {
            cameraAtPress = workspace.camera();
            driver.start(navigation.orbit(pointer), pointer);
            flight.start();
        } else if (dragButton == MouseEvent.BUTTON1) {
            driver.press(pointer);
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (event.getButton() == dragButton) {
            // While a frame is slow, AWT merges the moves of successive drags, so only this says where one ended.
            Pointer last = driver.pointer();
            if (last != null && event.getPoint().distance(last.screenX(), last.screenY()) >= 1) {
                mouseDragged(event);
            }
            boolean clicked =
                    dragButton == MouseEvent.BUTTON3 && workspace.camera().equals(cameraAtPress);
            flight.stop();
            driver.release();
            if (clicked) {
                driver.tool().secondaryClick(pointer(event.getX(), event.getY(), event));
            }
            driver.move(panel.contains(event.getPoint()) ? pointer(event.getX(), event.getY(), event) : null);
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        mouseMoved(event);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        driver.move(pointer(event.getX(), event.getY(), event));
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (!driver.isDragging()) {
            driver.move(null);
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        navigation.zoom(pointer(event.getX(), event.getY(), event), event.getPreciseWheelRotation());
    }

    private void key(KeyEvent event, boolean down) {
        flight.key(event, down);
        Pointer last = driver.pointer();
        switch (event.getKeyCode()) {
            case KeyEvent.VK_SPACE -> holdSpace(down);
            case KeyEvent.VK_ESCAPE -> driver.cancel();
            case KeyEvent.VK_SHIFT, KeyEvent.VK_CONTROL, KeyEvent.VK_META, KeyEvent.VK_ALT ->
                driver.move(last == null ? null : pointer(last.screenX(), last.screenY(), event));
            default -> {}
        }
    }

    private void holdSpace(boolean held) {
        spaceHeld = held;
        panel.setCursor(Cursor.getPredefinedCursor(held ? Cursor.MOVE_CURSOR : Cursor.DEFAULT_CURSOR));
    }

    private Pointer pointer(double x, double y, InputEvent keys) {
        return workspace.pointerAt(
                x, y, keys.isShiftDown(), keys.isControlDown() || keys.isMetaDown(), keys.isAltDown());
    }
}
