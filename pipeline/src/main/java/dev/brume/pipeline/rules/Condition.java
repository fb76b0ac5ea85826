package dev.brume.pipeline.rules;

import java.util.Locale;

/** What a rule can ask of a layer, a tile or an object. In {@code brume.json} each is a key, in lower case. */
public enum Condition {
    /** The name of a layer, or of a group that holds it. */
    LAYER,
    /** The name or number of an LDtk IntGrid value. */
    VALUE,
    /** The name of a tile's tileset. */
    TILESET,
    /** A tile's index in its tileset. */
    TILE,
    /** A class or type, or an LDtk entity's identifier. */
    TYPE,
    /** An object's name. */
    NAME,
    /** An LDtk entity's tag, a tile's enum tag, or an IntGrid value's group. */
    TAG,
    /** Whether a tile has collision shapes. */
    SHAPES,
    /** The name of a property, which must be switched on unless {@link #EQUALS} says what it must be. */
    PROPERTY,
    /** The value of that property. */
    EQUALS;

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }
}
