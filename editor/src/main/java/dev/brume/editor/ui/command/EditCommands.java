package dev.brume.editor.ui.command;

import dev.brume.editor.document.Document;
import dev.brume.editor.document.History;
import dev.brume.editor.tool.Symmetry;
import dev.brume.editor.tool.Verb;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.bar.SymmetryButton;
import dev.brume.editor.ui.command.Commands.Menu;
import dev.brume.editor.workspace.Workspace;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Undo, redo, the commands that each tool carries out in its own way, and the choice of tool. */
public final class EditCommands {
    private EditCommands() {}

    public static void register(Editor editor) {
        editor.commands()
                .add(
                        Menu.EDIT,
                        new Command("Undo", () -> travel(editor, Document::undo))
                                .key("menu Z")
                                .icon(MaterialDesignU.UNDO)
                                .when(() -> history(editor).canUndo())
                                .labelled(() -> "Undo" + (history(editor).canUndo() ? stepTitle(editor, 0) : "")),
                        new Command("Redo", () -> travel(editor, Document::redo))
                                .key("menu shift Z")
                                .key("menu Y")
                                .icon(MaterialDesignR.REDO)
                                .when(() -> history(editor).canRedo())
                                .labelled(() -> "Redo" + (history(editor).canRedo() ? stepTitle(editor, 1) : "")));
        editor.commands()
                .add(
                        Menu.EDIT,
                        verb(editor, "Cut", Verb.CUT, "menu X"),
                        verb(editor, "Copy", Verb.COPY, "menu C"),
                        verb(editor, "Paste", Verb.PASTE, "menu V"),
                        verb(editor, "Duplicate", Verb.DUPLICATE, "menu D"),
                        verb(editor, "Delete", Verb.DELETE, "DELETE"));
        editor.commands()
                .add(
                        Menu.EDIT,
                        verb(editor, "Select All", Verb.SELECT_ALL, "menu A"),
                        verb(editor, "Select None", Verb.SELECT_NONE, "menu shift A"));
        editor.commands()
                .add(
                        Menu.EDIT,
                        verb(editor, "Flip Horizontally", Verb.FLIP_HORIZONTALLY, "X"),
                        verb(editor, "Flip Vertically", Verb.FLIP_VERTICALLY, "Y"),
                        verb(editor, "Rotate Right", Verb.ROTATE_RIGHT, "Z"),
                        verb(editor, "Rotate Left", Verb.ROTATE_LEFT, "shift Z"),
                        verb(editor, "Larger", Verb.LARGER, "CLOSE_BRACKET"),
                        verb(editor, "Smaller", Verb.SMALLER, "OPEN_BRACKET"));
        List<Command> symmetries = Arrays.stream(Symmetry.values())
                .map(each -> choose(editor.workspace(), each))
                .toList();
        editor.commands().addSubmenu(Menu.EDIT, "Symmetry", symmetries);
    }

    /** Adds a command for each tool, once every tool is in the catalogue. */
    public static void registerTools(Editor editor) {
        for (List<ToolCatalog.Entry> group : editor.tools().groups()) {
            editor.commands()
                    .add(
                            Menu.TOOLS,
                            group.stream().map(entry -> choose(editor, entry)).toArray(Command[]::new));
        }
    }

    private static Command choose(Workspace workspace, Symmetry symmetry) {
        return new Command(SymmetryButton.titleOf(symmetry), () -> workspace.setSymmetry(symmetry))
                .icon(SymmetryButton.iconOf(symmetry))
                .when(() -> symmetry.fits(workspace.map().layout()))
                .checked(() -> SymmetryButton.inForce(workspace) == symmetry);
    }

    private static Command verb(Editor editor, String title, Verb verb, String key) {
        return new Command(title, () -> editor.driver().perform(verb))
                .key(key)
                .when(() -> editor.driver().canPerform(verb));
    }

    private static Command choose(Editor editor, ToolCatalog.Entry entry) {
        return new Command(entry.title(), () -> editor.driver().select(entry.tool()))
                .key(entry.key())
                .icon(entry.icon())
                .checked(() -> editor.driver().tool() == entry.tool());
    }

    /** In the middle of a drag, the drag is what is taken back. */
    private static void travel(Editor editor, Consumer<Document> move) {
        if (editor.driver().isDragging()) {
            editor.driver().cancel();
        } else {
            move.accept(editor.workspace().document());
        }
    }

    private static History history(Editor editor) {
        return editor.workspace().document().history();
    }

    private static String stepTitle(Editor editor, int ahead) {
        History history = history(editor);
        return " " + history.steps().get(history.position() + ahead).title();
    }
}
