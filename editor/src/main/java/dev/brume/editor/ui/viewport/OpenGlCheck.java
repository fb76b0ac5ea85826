package dev.brume.editor.ui.viewport;

import com.jogamp.common.util.VersionNumber;
import com.jogamp.opengl.GLAutoDrawable;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLDrawableFactory;
import com.jogamp.opengl.GLProfile;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignM;

/** Finds out whether the display can draw the map, and says so plainly if it cannot. */
public final class OpenGlCheck {
    private static final VersionNumber NEEDED = new VersionNumber(3, 3, 0);

    private OpenGlCheck() {}

    /** Loads the driver on another thread, so that the window can be built meanwhile. */
    public static void startEarly() {
        Thread loader = new Thread(OpenGlCheck::lack, "brume-opengl");
        loader.setDaemon(true);
        loader.start();
    }

    /** Returns null if there is OpenGL 3.3, and else what to show in the viewport's place. */
    static @Nullable JComponent explanationIfMissing() {
        String lack = lack();
        if (lack == null) {
            return null;
        }
        System.err.println("brume: the editor needs OpenGL 3.3 to draw the map. " + lack);
        JPanel panel = new JPanel(new MigLayout("wrap 1, align center center, gap 8", "[center]"));
        panel.add(new JLabel(new ThemedIcon(MaterialDesignM.MONITOR_OFF, 48)));
        panel.add(Widgets.label("Brume needs OpenGL 3.3 to draw the map", "heading"));
        panel.add(Widgets.label(lack));
        panel.add(Widgets.label(
                "Update the graphics driver, or turn on 3D in your virtual machine or remote desktop.", "quiet"));
        panel.add(Widgets.label("Opening, saving, exporting and the command line work without it.", "quiet"));
        return panel;
    }

    /** JOGL's GL3 profile starts at 3.1, so only a real context tells whether it reaches 3.3. */
    private static synchronized @Nullable String lack() {
        try {
            if (!GLProfile.isAvailable(GLProfile.GL3)) {
                return GLProfile.isAvailable(GLProfile.GL2)
                        ? "This display offers only an older OpenGL."
                        : "This display offers no OpenGL.";
            }
            VersionNumber offered = version(GLProfile.get(GLProfile.GL3));
            return offered.compareTo(NEEDED) >= 0
                    ? null
                    : "This display offers OpenGL " + offered.getMajor() + "." + offered.getMinor() + ".";
        } catch (RuntimeException | LinkageError noDriver) {
            return "OpenGL could not be started on this display.";
        }
    }

    private static VersionNumber version(GLProfile profile) {
        GLAutoDrawable probe = GLDrawableFactory.getFactory(profile)
                .createDummyAutoDrawable(null, true, new GLCapabilities(profile), null);
        try {
            probe.display();
            return probe.getContext().getGLVersionNumber();
        } finally {
            probe.destroy();
        }
    }
}
