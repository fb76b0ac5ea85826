package dev.brume.editor.ui.ground;

import dev.brume.editor.map.Anchor;
import dev.brume.editor.ui.kit.ThemedIcon;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.ButtonGroup;
import javax.swing.JPanel;
import javax.swing.JToggleButton;
import net.miginfocom.swing.MigLayout;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.materialdesign2.MaterialDesignA;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Three by three buttons: the map stays at the chosen one, and arrows around it show the sides that move. */
final class AnchorPicker extends JPanel {
    private static final List<Ikon> AROUND = List.of(
            MaterialDesignA.ARROW_TOP_LEFT,
            MaterialDesignA.ARROW_UP,
            MaterialDesignA.ARROW_TOP_RIGHT,
            MaterialDesignA.ARROW_LEFT,
            MaterialDesignM.MAP_OUTLINE,
            MaterialDesignA.ARROW_RIGHT,
            MaterialDesignA.ARROW_BOTTOM_LEFT,
            MaterialDesignA.ARROW_DOWN,
            MaterialDesignA.ARROW_BOTTOM_RIGHT);

    private final Map<Anchor, JToggleButton> buttons = new EnumMap<>(Anchor.class);
    private Anchor anchor = Anchor.CENTRE;

    AnchorPicker(Runnable onChange) {
        super(new MigLayout("insets 0, gap 2, wrap 3"));
        ButtonGroup group = new ButtonGroup();
        for (Anchor place : Anchor.values()) {
            JToggleButton button = new JToggleButton("", place == anchor);
            String name = "Keep the map at the "
                    + place.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            button.setName(name);
            button.setToolTipText(name);
            button.addItemListener(event -> {
                if (button.isSelected()) {
                    anchor = place;
                    showArrows();
                    onChange.run();
                }
            });
            group.add(button);
            buttons.put(place, button);
            add(button, "w 32!, h 32!");
        }
        showArrows();
    }

    Anchor anchor() {
        return anchor;
    }

    private void showArrows() {
        buttons.forEach((place, button) -> {
            int right = place.column() - anchor.column();
            int down = place.row() - anchor.row();
            boolean near = Math.abs(right) <= 1 && Math.abs(down) <= 1;
            button.setIcon(near ? new ThemedIcon(AROUND.get((down + 1) * 3 + right + 1), 16) : null);
        });
    }
}
