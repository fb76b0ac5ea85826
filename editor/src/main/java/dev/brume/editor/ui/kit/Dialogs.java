package dev.brume.editor.ui.kit;

import com.formdev.flatlaf.util.SystemFileChooser;
import com.formdev.flatlaf.util.SystemFileChooser.FileNameExtensionFilter;
import dev.brume.editor.user.Preferences;
import java.awt.Window;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.swing.JOptionPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** The questions and messages of one window. */
public final class Dialogs {
    private static final int MESSAGE_COLUMNS = 44;

    private final Window owner;
    private final Preferences preferences;

    public Dialogs(Window owner, Preferences preferences) {
        this.owner = owner;
        this.preferences = preferences;
    }

    /** Returns what a dialog is to be centred on. */
    public Window owner() {
        return owner;
    }

    /** Returns the window, for a dialog of one's own to belong to. */
    public Window window() {
        return owner;
    }

    /** Shows why something failed. */
    public void error(String title, String message) {
        JOptionPane.showMessageDialog(owner, text(message), title, JOptionPane.ERROR_MESSAGE);
    }

    /** Shows what went less well than it should. */
    public void warning(String title, String message) {
        JOptionPane.showMessageDialog(owner, text(message), title, JOptionPane.WARNING_MESSAGE);
    }

    /** Asks a question and returns the place of the answer, or -1 if the dialog was closed. The first is the default. */
    public int ask(String title, String question, String... answers) {
        return JOptionPane.showOptionDialog(
                owner,
                text(question),
                title,
                JOptionPane.DEFAULT_OPTION,
                JOptionPane.QUESTION_MESSAGE,
                null,
                answers,
                answers[0]);
    }

    /** Asks for files to read, and returns none if the designer cancels. */
    public List<Path> filesToOpen(String title, boolean several, String kind, String... extensions) {
        SystemFileChooser chooser = chooser(title);
        chooser.setMultiSelectionEnabled(several);
        chooser.setFileFilter(new FileNameExtensionFilter(kind, extensions));
        if (chooser.showOpenDialog(owner) != SystemFileChooser.APPROVE_OPTION) {
            return List.of();
        }
        File[] files = several ? chooser.getSelectedFiles() : new File[] {chooser.getSelectedFile()};
        remember(title, files[0].getParentFile());
        return Arrays.stream(files).map(File::toPath).toList();
    }

    /** Asks for a file to write, and returns null if the designer cancels. */
    public @Nullable Path fileToSave(String title, String suggestedName) {
        SystemFileChooser chooser = chooser(title);
        chooser.setSelectedFile(new File(lastFolder(title), suggestedName));
        if (chooser.showSaveDialog(owner) != SystemFileChooser.APPROVE_OPTION) {
            return null;
        }
        remember(title, chooser.getSelectedFile().getParentFile());
        return chooser.getSelectedFile().toPath();
    }

    /** Asks for a folder to write into, and returns null if the designer cancels. */
    public @Nullable Path folder(String title, String button) {
        SystemFileChooser chooser = chooser(title);
        chooser.setFileSelectionMode(SystemFileChooser.DIRECTORIES_ONLY);
        if (chooser.showDialog(owner, button) != SystemFileChooser.APPROVE_OPTION) {
            return null;
        }
        remember(title, chooser.getSelectedFile());
        return chooser.getSelectedFile().toPath();
    }

    /** Each chooser has a folder of its own, since maps, models and exports are kept apart. */
    private void remember(String title, File folder) {
        preferences.put("folder." + title, folder.getAbsolutePath());
        preferences.put("folder", folder.getAbsolutePath());
    }

    private File lastFolder(String title) {
        File folder = new File(preferences.text("folder." + title, preferences.text("folder", ""))).getAbsoluteFile();
        return folder.isDirectory() ? folder : new File("").getAbsoluteFile();
    }

    private SystemFileChooser chooser(String title) {
        SystemFileChooser chooser = new SystemFileChooser(lastFolder(title));
        chooser.setDialogTitle(title);
        return chooser;
    }

    private static JTextArea text(String message) {
        JTextArea area = new JTextArea(message, 0, MESSAGE_COLUMNS);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setEditable(false);
        area.setFocusable(false);
        area.setOpaque(false);
        // Wrapped text knows its height only once it has a width.
        area.setSize(area.getPreferredSize().width, Short.MAX_VALUE);
        return area;
    }
}
