package dev.brume.pipeline.map;

import java.nio.file.Path;

/**
 * A model file that a map's props can use.
 *
 * @param file absolute in memory, and relative to the map when saved
 */
public record MapModel(String id, String name, Path file, ModelSettings settings) {}
