package dev.brume.pipeline.analysis;

import java.util.Locale;

/** A kind of design problem. Reports list them in this order. */
public enum Rule {
    MISSING_ASSET(Severity.ERROR, "Restore the file, or relink it in the editor."),
    SPAWNS_SEE_EACH_OTHER(Severity.WARNING, "Move a spawn, or put something opaque between them."),
    UNREACHABLE_MARKER(Severity.WARNING, "Move the marker, or open a way to it."),
    OVER_BUDGET(Severity.WARNING, "Use fewer or simpler props there, or give them a draw distance."),
    SIGHT_LEAK(Severity.WARNING, "Sight passes where walls touch only at a corner. Make the cell opaque."),
    PROP_OFF_MAP(Severity.WARNING, "Move the prop onto the map, or delete it."),
    DUPLICATE_PROP(Severity.WARNING, "The copies cost triangles and add nothing. Delete them.");

    private final Severity severity;
    private final String advice;

    Rule(Severity severity, String advice) {
        this.severity = severity;
        this.advice = advice;
    }

    /** Returns the name that reports give it, such as {@code sight-leak}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Returns the severity of all its findings. */
    public Severity severity() {
        return severity;
    }

    /** Returns what to do about it. */
    public String advice() {
        return advice;
    }
}
