package dev.brume.formats.level;

/**
 * A model that a level's props use.
 *
 * @param name what the designer calls it
 * @param mesh the path of its flattened mesh
 * @param source the path of the copy of the file that it came from
 * @param drawDistance how far from the camera it is still drawn, in world units; infinite for no limit
 */
public record ModelInfo(String name, String mesh, String source, int triangles, double drawDistance) {}
