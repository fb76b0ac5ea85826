package dev.brume.editor.ui.viewport;

import com.jogamp.opengl.GLAutoDrawable;
import com.jogamp.opengl.GLCapabilities;
import com.jogamp.opengl.GLEventListener;
import com.jogamp.opengl.GLProfile;
import com.jogamp.opengl.awt.GLJPanel;
import dev.brume.editor.culling.CullPreview;
import dev.brume.editor.culling.CullSketch;
import dev.brume.editor.culling.FrameStats;
import dev.brume.editor.preview.Preview;
import dev.brume.editor.render.Frame;
import dev.brume.editor.render.SceneRenderer;
import dev.brume.editor.tool.Sketch;
import dev.brume.editor.tool.SymmetryGuide;
import dev.brume.editor.tool.arrange.ObjectOverlay;
import dev.brume.editor.tool.scout.ScoutSketch;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.view.CellOverlay;
import dev.brume.editor.view.LayerOverlay;
import dev.brume.editor.view.ViewOption;
import dev.brume.editor.workspace.Workspace;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** The view of the map. It repaints only when the workspace changes or fog is fading. */
public final class Viewport {
    private final Editor editor;
    private final Workspace workspace;
    private final JComponent component;
    private @Nullable SceneRenderer renderer;

    public Viewport(Editor editor) {
        this.editor = editor;
        this.workspace = editor.workspace();
        component = Objects.requireNonNullElseGet(OpenGlCheck.explanationIfMissing(), Panel::new);
        component.setName("Viewport");
        component.setMinimumSize(new Dimension());
        component.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                workspace.setCamera(workspace.camera().resized(component.getWidth(), component.getHeight()));
            }
        });
        new ViewportInput(component, workspace, editor.driver()).install();
        workspace.onChange(component::repaint);
        workspace.setSlowWork(new WaitDialog(component, editor.driver()::isDragging));
    }

    /** Returns the component. Add it once and never move it: on macOS that can deadlock JOGL. */
    public JComponent component() {
        return component;
    }

    /** Returns whether more frames will follow on their own, as fog fades or chunks are meshed. */
    public boolean isAnimating() {
        return renderer != null
                && (!renderer.isComplete()
                        || (workspace.shown().contains(ViewOption.FOG)
                                && workspace.preview().mask().isFading()));
    }

    /** Returns the renderer, or null before the first frame and without OpenGL. */
    public @Nullable SceneRenderer renderer() {
        return renderer;
    }

    private static GLCapabilities capabilities() {
        GLCapabilities capabilities = new GLCapabilities(GLProfile.get(GLProfile.GL3));
        capabilities.setDoubleBuffered(false);
        return capabilities;
    }

    private final class Panel extends GLJPanel implements GLEventListener {
        private final ObjectOverlay objects = new ObjectOverlay(workspace);
        private Sketch sketch = editor.driver().sketch();

        private @Nullable FrameStats drawn;

        Panel() {
            super(capabilities());
            addGLEventListener(this);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            sketch = editor.driver().sketch();
            SymmetryGuide.draw(sketch, workspace.symmetry(), workspace.map());
            objects.addTo(sketch);
            ScoutSketch.draw(sketch, workspace, editor.driver().tool());
            Optional.ofNullable(workspace.extraOverlay()).ifPresent(overlay -> overlay.addTo(sketch));
            CullSketch.draw(sketch, workspace);
            drawn = null;
            super.paintComponent(graphics);
            ScoutSketch.drawUploads(sketch, workspace);
            Graphics2D over = (Graphics2D) graphics.create();
            GameFrame.paintAndClip(over, workspace);
            new SketchPainter(over, workspace.camera()).paint(sketch);
            over.dispose();
            if (drawn != null) {
                workspace.culling().record(drawn);
            }
            if (isAnimating()) {
                repaint();
            }
        }

        @Override
        public void init(GLAutoDrawable drawable) {
            renderer = new SceneRenderer(drawable.getGL().getGL3());
            workspace.show(ViewOption.FINE_SHADING, editor.preferences().flag("view.fine_shading", renderer.hasGpu()));
        }

        @Override
        public void display(GLAutoDrawable drawable) {
            Preview preview = workspace.preview();
            if (renderer != null) {
                CullPreview culling = workspace.culling();
                drawn = renderer.render(
                        new Frame(
                                preview,
                                workspace.camera(),
                                workspace.shown(),
                                culling.options(),
                                culling.gameView(),
                                culling.stress(),
                                Stream.concat(
                                                Stream.ofNullable(workspace.extraOverlay()),
                                                workspace.overlays().stream()
                                                        .<CellOverlay>map(
                                                                layer -> new LayerOverlay(preview.level(), layer)))
                                        .toList(),
                                sketch.ghosts(),
                                Theme.color("viewport").getRGB()),
                        drawable.getSurfaceWidth(),
                        drawable.getSurfaceHeight());
            }
        }

        @Override
        public void reshape(GLAutoDrawable drawable, int x, int y, int width, int height) {}

        @Override
        public void dispose(GLAutoDrawable drawable) {
            renderer = null;
        }
    }
}
