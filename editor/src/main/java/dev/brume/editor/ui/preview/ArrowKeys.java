package dev.brume.editor.ui.preview;

import dev.brume.editor.tool.scout.ScoutSketch;
import dev.brume.editor.tool.scout.Walk;
import dev.brume.editor.ui.Editor;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyAdapter;
import java.awt.event.KeyEvent;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.Timer;

/** Walks the selected scout while arrow keys are held. A tap is one step. */
public final class ArrowKeys extends KeyAdapter {
    private static final Set<Integer> ARROWS =
            Set.of(KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_UP, KeyEvent.VK_DOWN);
    private static final int MILLIS_A_STEP = 60;
    private static final int MILLIS_A_TAP = 170;

    private final Editor editor;
    private final Set<Integer> held = new HashSet<>();
    private final Timer timer = new Timer(MILLIS_A_STEP, event -> step());

    private ArrowKeys(Editor editor) {
        this.editor = editor;
        timer.setInitialDelay(MILLIS_A_TAP);
    }

    /** Listens to the keys that are pressed in the viewport. */
    public static void install(Editor editor, JComponent viewport) {
        ArrowKeys keys = new ArrowKeys(editor);
        viewport.addKeyListener(keys);
        viewport.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                keys.held.clear();
            }
        });
    }

    @Override
    public void keyPressed(KeyEvent event) {
        if (ARROWS.contains(event.getKeyCode())
                && event.getModifiersEx() == 0
                && ScoutSketch.isForScouts(editor.driver().tool())) {
            event.consume();
            if (held.add(event.getKeyCode()) && held.size() == 1) {
                step();
                timer.restart();
            }
        }
    }

    @Override
    public void keyReleased(KeyEvent event) {
        held.remove(event.getKeyCode());
    }

    private void step() {
        if (held.isEmpty()) {
            timer.stop();
        }
        Walk.step(
                editor.workspace(),
                pushed(KeyEvent.VK_RIGHT) - pushed(KeyEvent.VK_LEFT),
                pushed(KeyEvent.VK_DOWN) - pushed(KeyEvent.VK_UP));
    }

    private int pushed(int key) {
        return held.contains(key) ? 1 : 0;
    }
}
