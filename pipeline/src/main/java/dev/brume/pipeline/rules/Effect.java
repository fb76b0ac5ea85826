package dev.brume.pipeline.rules;

/** What a rule does to one fog layer, in the cells of the things that it matches. */
public enum Effect {
    /** Sets them. */
    SET,
    /** Clears them, whatever other tiles and objects set there, as a bridge does. */
    CLEAR,
    /** Leaves them to other things, as an exception to a wider rule. */
    IGNORE
}
