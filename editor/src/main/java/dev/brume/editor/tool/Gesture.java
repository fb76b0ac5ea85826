package dev.brume.editor.tool;

/** One drag, from the press to the release. It makes at most one undo step. */
public interface Gesture {
    /** Follows the pointer. Called first with the pointer of the press. */
    void update(Pointer pointer);

    /** Keeps what was done. */
    default void end() {}

    /** Puts everything back. */
    void cancel();

    /** Draws what the drag would do, in place of its tool's cursor. Returns false to leave that to the tool. */
    default boolean sketch(Sketch sketch) {
        return false;
    }
}
