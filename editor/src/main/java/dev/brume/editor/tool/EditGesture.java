package dev.brume.editor.tool;

import dev.brume.editor.document.Document;

/** A gesture that changes the map through one edit. */
public abstract class EditGesture implements Gesture {
    protected final Document.Edit edit;

    /** Begins the edit; {@code title} names it in the history. */
    protected EditGesture(Document document, String title) {
        edit = document.begin(title);
    }

    @Override
    public void end() {
        edit.commit();
    }

    @Override
    public void cancel() {
        edit.cancel();
    }
}
