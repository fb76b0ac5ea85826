package dev.brume.editor.ui.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import java.awt.Color;
import javax.swing.UIManager;

/** The editor's look. Every colour is a key in the theme's properties files. */
public final class Theme {
    private Theme() {}

    /** Installs the look; call it on the Swing thread before any component is made. */
    public static void install() {
        System.setProperty("apple.laf.useScreenMenuBar", "true");
        FlatLaf.registerCustomDefaultsSource("dev.brume.editor.theme");
        FlatDarkLaf.setup();
    }

    /** Returns the colour that the theme calls {@code Brume.KEY}. */
    public static Color color(String key) {
        return UIManager.getColor("Brume." + key);
    }
}
