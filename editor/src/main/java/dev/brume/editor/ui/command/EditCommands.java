package dev.brume.editor.ui.command;

import dev.brume.editor.document.Document;
import dev.brume.editor.document.History;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.ToolCatalog;
import dev.brume.editor.ui.command.Commands.Menu;
import java.util.List;
import java.util.function.Consumer;
import org.kordamp.ikonli.materialdesign2.MaterialDesignR;
import org.kordamp.ikonli.materialdesign2.MaterialDesignU;

/** Undo, redo and the choice of tool. */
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
                                .icon(MaterialDesignR.REDO)
                                .when(() -> history(editor).canRedo())
                                .labelled(() -> "Redo" + (history(editor).canRedo() ? stepTitle(editor, 1) : "")));
        for (List<ToolCatalog.Entry> group : editor.tools().groups()) {
            editor.commands()
                    .add(
                            Menu.TOOLS,
                            group.stream().map(entry -> choose(editor, entry)).toArray(Command[]::new));
        }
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
