package dev.brume.editor.ui.kit;

import com.formdev.flatlaf.FlatDarkLaf;
import com.formdev.flatlaf.FlatLaf;
import com.formdev.flatlaf.FlatLightLaf;
import com.formdev.flatlaf.fonts.inter.FlatInterFont;
import java.awt.Color;
import javax.swing.UIManager;

/** The editor's looks. Every colour is a key in their properties files. */
public enum Theme {
    DARK,
    LIGHT;

    private static boolean installed;

    /** Installs the dark look if none is; call it on the Swing thread before any component is made. */
    public static void install() {
        if (!installed) {
            DARK.apply();
        }
    }

    /** Returns the theme with a name, or else the dark one. */
    public static Theme named(String name) {
        return name.equals(LIGHT.name()) ? LIGHT : DARK;
    }

    public static Theme current() {
        return FlatLaf.isLafDark() ? DARK : LIGHT;
    }

    /** Returns the colour that the theme calls {@code Brume.KEY}. Ask while painting, since the theme can change. */
    public static Color color(String key) {
        return UIManager.getColor("Brume." + key);
    }

    /** Gives every window this look. */
    public void apply() {
        if (installed && current() == this) {
            return;
        }
        if (!installed) {
            installed = true;
            System.setProperty("apple.laf.useScreenMenuBar", "true");
            FlatInterFont.installLazy();
            FlatLaf.setPreferredFontFamily(FlatInterFont.FAMILY);
            FlatLaf.setPreferredSemiboldFontFamily(FlatInterFont.FAMILY_SEMIBOLD);
            FlatLaf.registerCustomDefaultsSource("dev.brume.editor.theme");
        }
        FlatLaf.setup(this == DARK ? new FlatDarkLaf() : new FlatLightLaf());
        FlatLaf.updateUI();
    }
}
