package dev.brume.editor.testing;

import static org.assertj.core.api.Assertions.fail;

import dev.brume.editor.ui.EditorWindow;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.user.UserFolder;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.TestFiles;
import java.awt.AWTException;
import java.awt.Color;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dialog;
import java.awt.GraphicsEnvironment;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.Robot;
import java.awt.Toolkit;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.AbstractButton;
import javax.swing.JFileChooser;
import javax.swing.JTextField;
import javax.swing.SwingUtilities;
import org.joml.Vector3d;

/** Works the real window with the real mouse and keys, and reads real pixels off the screen. */
public final class Designer implements AutoCloseable {
    public static final int LEFT = InputEvent.BUTTON1_DOWN_MASK;
    public static final int MIDDLE = InputEvent.BUTTON2_DOWN_MASK;
    public static final int RIGHT = InputEvent.BUTTON3_DOWN_MASK;

    private static final long PATIENCE_SECONDS = 60;

    public final EditorWindow window;
    public final Workspace workspace;
    public final Robot robot;
    private final InputLog input;
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();

    /** Opens a window with the preferences of a first run. */
    public Designer(OpenMap map) throws AWTException {
        this(
                map,
                TestFiles.inProject("editor/target/users")
                        .resolve(UUID.randomUUID().toString()));
    }

    /** Opens a window that keeps its preferences and recovery files in a folder. */
    public Designer(OpenMap map, Path userFolder) throws AWTException {
        System.setProperty(UserFolder.PROPERTY, userFolder.toString());
        TestFiles.require(!GraphicsEnvironment.isHeadless(), "there is no display; install Xvfb");
        // A native file chooser would be out of the test's reach.
        System.setProperty("flatlaf.useSystemFileChooser", "false");
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure));
        robot = new Robot();
        input = new InputLog();
        window = ask(() -> {
            Theme.install();
            EditorWindow created = new EditorWindow(map);
            var unused = created.show();
            return created;
        });
        workspace = window.editor().workspace();
        await("the first frame", () -> window.viewport().renderer() != null);
        focusViewport();
    }

    /** Returns an answer from the Swing thread. */
    public static <T> T ask(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, SwingUtilities::invokeLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    /** Runs something on the Swing thread, and waits for the window to settle. */
    public void run(Runnable action) {
        var unused = ask(() -> {
            action.run();
            return true;
        });
        settle();
    }

    /** Waits until something holds on the Swing thread. */
    public void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!ask(condition::getAsBoolean)) {
            if (System.nanoTime() > deadline || !uncaught.isEmpty()) {
                screenshot("gave-up");
                fail("gave up waiting for " + what, uncaught.isEmpty() ? null : uncaught.get(0));
            }
            robot.delay(15);
        }
    }

    /** Waits until input is handled, jobs are done, fog has faded and the screen shows it. */
    public void settle() {
        // What one job or dialog ends with may start the next, so quiet must be found twice running.
        BooleanSupplier quiet = () ->
                window.editor().jobs().running() == null && !window.viewport().isAnimating();
        flush();
        do {
            await("the window to settle", quiet);
            flush();
        } while (!ask(quiet::getAsBoolean));
    }

    public void focusViewport() {
        await("the viewport's focus", () -> {
            window.viewport().component().requestFocus();
            return window.viewport().component().isFocusOwner();
        });
        settle();
    }

    /** Returns where on the screen a point so high above the ground is. */
    public Point screenOf(double x, double height, double z) {
        return ask(() -> {
            Vector3d at = workspace
                    .camera()
                    .toScreen(
                            new Vector3d(x, workspace.preview().level().ground().heightAt(x, z) + height, z));
            Point origin = window.viewport().component().getLocationOnScreen();
            return new Point(origin.x + (int) Math.round(at.x), origin.y + (int) Math.round(at.y));
        });
    }

    public Point screenOf(double x, double z) {
        return screenOf(x, 0, z);
    }

    public Color colorAt(Point point) {
        return robot.getPixelColor(point.x, point.y);
    }

    public void moveTo(Point point) {
        robot.mouseMove(point.x, point.y);
        flush();
    }

    /** Presses a button at the first point and moves through the rest, keeping it down. */
    public void hold(int button, Point... path) {
        moveTo(path[0]);
        robot.mousePress(button);
        Arrays.stream(path).forEach(this::moveTo);
    }

    public void release(int button) {
        int before = input.buttonReleases;
        robot.mouseRelease(button);
        allowFor(() -> input.buttonReleases > before);
        settle();
    }

    public void drag(int button, Point... path) {
        hold(button, path);
        release(button);
    }

    public void click(Point point) {
        drag(LEFT, point);
    }

    /** Clicks a component. With no window manager Java can be wrong about where a dialog is, so its buttons are told. */
    public void click(Component component) {
        if (component instanceof AbstractButton button && ask(() -> SwingUtilities.getRoot(button) instanceof Dialog)) {
            SwingUtilities.invokeLater(() -> button.doClick(0));
            settle();
            return;
        }
        Supplier<Point> middle = () -> {
            Point corner = component.getLocationOnScreen();
            return new Point(corner.x + component.getWidth() / 2, corner.y + component.getHeight() / 2);
        };
        // A panel that has only just shown may still move.
        allowFor(() -> {
            Point at = ask(middle);
            robot.mouseMove(at.x + 1, at.y);
            moveTo(at);
            return ask(() -> input.pointsAt(middle.get(), component));
        });
        click(ask(middle));
    }

    /** Clicks the button with this name or text, in any window. */
    public void clickButton(String name) {
        click(find(AbstractButton.class, button -> name.equals(button.getName()) || name.equals(button.getText())));
    }

    /** Presses keys together, such as Ctrl and S. */
    public void press(int... keys) {
        int before = input.keyPresses;
        Arrays.stream(keys).forEach(robot::keyPress);
        for (int i = keys.length - 1; i >= 0; i--) {
            robot.keyRelease(keys[i]);
        }
        allowFor(() -> input.keyPresses >= before + keys.length);
        settle();
    }

    /** Presses a key with Ctrl, or with Command on macOS. */
    public void pressWithMenuKey(int key) {
        press(
                Toolkit.getDefaultToolkit().getMenuShortcutKeyMaskEx() == InputEvent.META_DOWN_MASK
                        ? KeyEvent.VK_META
                        : KeyEvent.VK_CONTROL,
                key);
    }

    /** Answers the file chooser that is opening. */
    public void chooseFile(Path path) {
        JFileChooser chooser = find(JFileChooser.class, any -> true);
        run(() -> within(chooser)
                .filter(JTextField.class::isInstance)
                .forEach(field -> ((JTextField) field).setText(path.toString())));
        click(ask(() -> chooser.getRootPane().getDefaultButton()));
        await("the chooser to close", () -> !chooser.isShowing());
        settle();
    }

    /** Waits for a component to show in any window. */
    public <C extends Component> C find(Class<C> type, Predicate<C> test) {
        Supplier<Stream<C>> matches = () -> Arrays.stream(Window.getWindows())
                .filter(Window::isShowing)
                .flatMap(Designer::within)
                .filter(component -> type.isInstance(component) && component.isShowing())
                .map(type::cast)
                .filter(test);
        await("a " + type.getSimpleName(), () -> matches.get().findAny().isPresent());
        return ask(() -> matches.get().findFirst().orElseThrow());
    }

    /** Waits for the component with a name to show. */
    public <C extends Component> C named(Class<C> type, String name) {
        return find(type, component -> name.equals(component.getName()));
    }

    /** Saves the window's pixels under {@code target/screenshots}, for a person to look at. */
    public void screenshot(String name) {
        Rectangle bounds = ask(() -> window.frame().getBounds());
        try {
            Path folder = Files.createDirectories(TestFiles.inProject("editor/target/screenshots"));
            ImageIO.write(
                    robot.createScreenCapture(bounds),
                    "png",
                    folder.resolve(name + ".png").toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Closes every window, and fails if any thread threw while they were open. */
    @Override
    public void close() {
        var unused = ask(() -> {
            Arrays.stream(Window.getWindows()).forEach(Window::dispose);
            return true;
        });
        window.closed().orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS).join();
        input.close();
        Thread.setDefaultUncaughtExceptionHandler(null);
        if (!uncaught.isEmpty()) {
            fail("the editor threw", uncaught.get(0));
        }
    }

    /** Gives input a few seconds to arrive. Swing drops some by design, as when a dialog blocks its window. */
    private void allowFor(BooleanSupplier arrived) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(5);
        while (!arrived.getAsBoolean() && System.nanoTime() < deadline) {
            robot.delay(2);
        }
    }

    private void flush() {
        robot.waitForIdle();
        Toolkit.getDefaultToolkit().sync();
    }

    /** Returns a component and all that it holds. */
    public static Stream<Component> within(Component component) {
        Stream<Component> children = component instanceof Container container
                ? Arrays.stream(container.getComponents()).flatMap(Designer::within)
                : Stream.empty();
        return Stream.concat(Stream.of(component), children);
    }
}
