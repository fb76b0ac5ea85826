package dev.brume.editor.ui.viewport;

import dev.brume.editor.tool.navigate.Navigation;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import javax.swing.Timer;

/** Flies the camera with W, A, S, D, Q and E while the right button is held. */
final class Flight {
    private static final Set<Integer> KEYS =
            Set.of(KeyEvent.VK_W, KeyEvent.VK_A, KeyEvent.VK_S, KeyEvent.VK_D, KeyEvent.VK_Q, KeyEvent.VK_E);
    private static final double SHIFT_SPEED = 3;
    private static final double LONGEST_STEP_SECONDS = 0.25;

    private final Navigation navigation;
    private final Set<Integer> held = new HashSet<>();
    private final Timer timer = new Timer(15, event -> step());
    private long lastNanos;
    private boolean fast;

    Flight(Navigation navigation) {
        this.navigation = navigation;
    }

    void start() {
        lastNanos = System.nanoTime();
        timer.start();
    }

    /** Stops flying. Keys that are still down stay ours, so that their repeats do not choose a tool. */
    void stop() {
        timer.stop();
    }

    void forgetKeys() {
        held.clear();
    }

    /** Consumes the key if it steers. */
    void key(KeyEvent event, boolean down) {
        fast = event.isShiftDown();
        if (held.contains(event.getKeyCode()) || (timer.isRunning() && KEYS.contains(event.getKeyCode()))) {
            event.consume();
            if (down) {
                held.add(event.getKeyCode());
            } else {
                held.remove(event.getKeyCode());
            }
        }
    }

    private void step() {
        long now = System.nanoTime();
        double seconds = Math.min(LONGEST_STEP_SECONDS, (now - lastNanos) / 1e9) * (fast ? SHIFT_SPEED : 1);
        lastNanos = now;
        if (!held.isEmpty()) {
            navigation.fly(
                    seconds * axis(KeyEvent.VK_D, KeyEvent.VK_A),
                    seconds * axis(KeyEvent.VK_E, KeyEvent.VK_Q),
                    seconds * axis(KeyEvent.VK_W, KeyEvent.VK_S));
        }
    }

    private int axis(int positive, int negative) {
        return (held.contains(positive) ? 1 : 0) - (held.contains(negative) ? 1 : 0);
    }
}
