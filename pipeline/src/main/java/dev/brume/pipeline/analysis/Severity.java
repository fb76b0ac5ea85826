package dev.brume.pipeline.analysis;

/** How much a finding matters. */
public enum Severity {
    /** The level will not be what the designer made. */
    ERROR,
    /** It is probably a mistake, but may be meant. */
    WARNING
}
