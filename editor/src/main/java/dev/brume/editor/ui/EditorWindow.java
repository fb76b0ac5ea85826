package dev.brume.editor.ui;

import dev.brume.editor.starter.StarterPack;
import dev.brume.editor.tool.ToolDriver;
import dev.brume.editor.tool.scout.ScoutTool;
import dev.brume.editor.ui.analysis.ProblemsPanel;
import dev.brume.editor.ui.bar.OptionsBar;
import dev.brume.editor.ui.bar.StatusBar;
import dev.brume.editor.ui.bar.ToolBar;
import dev.brume.editor.ui.command.Commands;
import dev.brume.editor.ui.command.EditCommands;
import dev.brume.editor.ui.command.FileCommands;
import dev.brume.editor.ui.command.ViewCommands;
import dev.brume.editor.ui.command.WindowCommands;
import dev.brume.editor.ui.culling.CullingPanel;
import dev.brume.editor.ui.files.MapFiles;
import dev.brume.editor.ui.files.Recovery;
import dev.brume.editor.ui.ground.GroundEditing;
import dev.brume.editor.ui.help.HelpCommands;
import dev.brume.editor.ui.history.HistoryList;
import dev.brume.editor.ui.inspect.Inspecting;
import dev.brume.editor.ui.kit.Dialogs;
import dev.brume.editor.ui.kit.Jobs;
import dev.brume.editor.ui.kit.Logo;
import dev.brume.editor.ui.kit.Overlay;
import dev.brume.editor.ui.kit.Theme;
import dev.brume.editor.ui.preview.ArrowKeys;
import dev.brume.editor.ui.preview.Previewing;
import dev.brume.editor.ui.props.PropEditing;
import dev.brume.editor.ui.start.StartScreen;
import dev.brume.editor.ui.tiles.TileEditing;
import dev.brume.editor.ui.viewport.Viewport;
import dev.brume.editor.user.Preferences;
import dev.brume.editor.user.RecentMaps;
import dev.brume.editor.user.UserFolder;
import dev.brume.editor.workspace.OpenMap;
import dev.brume.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import javax.swing.WindowConstants;

/** The editor's one window. */
public final class EditorWindow {
    private final JFrame frame = new JFrame();
    private final CompletableFuture<Void> closed = new CompletableFuture<>();
    private final Editor editor;
    private final Viewport viewport;
    private final Layout layout;
    private final Recovery recovery;

    /** Builds the window on the Swing thread, without showing it. */
    public EditorWindow(OpenMap first) {
        this(first, new StarterPack(UserFolder.find().starter()));
    }

    EditorWindow(OpenMap first, StarterPack starter) {
        Workspace workspace = new Workspace(first);
        Preferences preferences = new Preferences(UserFolder.find().preferences());
        Theme.named(preferences.text("theme", "")).apply();
        Dialogs dialogs = new Dialogs(frame, preferences);
        ToolDriver driver = new ToolDriver(workspace, new ScoutTool(workspace));
        Jobs jobs = new Jobs(dialogs, workspace::changed);
        editor = new Editor(
                workspace,
                driver,
                new ToolCatalog(),
                new Commands(workspace),
                new Docks(),
                dialogs,
                jobs,
                preferences,
                new MapFiles(workspace, driver, dialogs, jobs, new RecentMaps(preferences), starter));
        recovery = new Recovery(editor, UserFolder.find().recovery());
        Overlay overlay = new Overlay(frame.getRootPane(), this::focusViewport);
        FileCommands.register(editor, recovery, new StartScreen(editor, overlay)::show);
        EditCommands.register(editor);
        ViewCommands.register(editor);
        TileEditing.install(editor);
        PropEditing.install(editor);
        Inspecting.install(editor, frame);
        GroundEditing.install(editor);
        Previewing.install(editor);
        CullingPanel.install(editor);
        HistoryList.install(editor);
        ProblemsPanel.install(editor);
        EditCommands.registerTools(editor);
        FileCommands.registerQuit(editor, this::quit);
        HelpCommands.register(editor, overlay);
        ToolSetup.install(editor, starter);
        layout = new Layout(frame, editor);
        WindowCommands.register(editor, layout::reset);
        viewport = new Viewport(editor);
        ArrowKeys.install(editor, viewport.component());

        frame.add(content());
        frame.setJMenuBar(editor.commands().menuBar());
        frame.setIconImages(Logo.images());
        frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
        frame.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosing(WindowEvent event) {
                quit();
            }

            @Override
            public void windowClosed(WindowEvent event) {
                layout.remember();
                preferences.save();
                var unused = recovery.autosave().close().thenRun(() -> closed.complete(null));
            }
        });
        workspace.onChange(this::updateTitle);
        workspace.changed();
    }

    /** Shows the window, and returns a future that completes when it has closed. */
    public CompletableFuture<Void> show() {
        layout.restore();
        frame.setVisible(true);
        focusViewport();
        return closed;
    }

    public Editor editor() {
        return editor;
    }

    public JFrame frame() {
        return frame;
    }

    public Viewport viewport() {
        return viewport;
    }

    public Recovery recovery() {
        return recovery;
    }

    /** Returns a future that completes when the window has closed and written what it keeps. */
    public CompletableFuture<Void> closed() {
        return closed;
    }

    private void quit() {
        editor.files().afterKeepingChanges(frame::dispose);
    }

    private void focusViewport() {
        viewport.component().requestFocusInWindow();
    }

    private JComponent content() {
        JPanel middle = new JPanel(new BorderLayout());
        middle.add(new ToolBar(editor), BorderLayout.WEST);
        middle.add(viewport.component(), BorderLayout.CENTER);

        JPanel content = new JPanel(new BorderLayout());
        content.add(new OptionsBar(editor, this::focusViewport), BorderLayout.NORTH);
        content.add(editor.docks().around(middle), BorderLayout.CENTER);
        content.add(new StatusBar(editor), BorderLayout.SOUTH);
        returnKeysOnClick(content);
        return content;
    }

    /** Lists and tabs take no focus, so without this the next shortcut would be typed into the last field used. */
    private void returnKeysOnClick(Component part) {
        if (!part.isFocusable() && (part instanceof JList || part instanceof JTabbedPane)) {
            part.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    focusViewport();
                }
            });
        }
        if (part instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(this::returnKeysOnClick);
        }
    }

    private void updateTitle() {
        var document = editor.workspace().document();
        String title = (document.isModified() ? "*" : "") + document.name() + " - Brume";
        if (!title.equals(frame.getTitle())) {
            frame.setTitle(title);
        }
    }
}
