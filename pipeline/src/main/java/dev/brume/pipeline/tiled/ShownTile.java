package dev.brume.pipeline.tiled;

import dev.brume.formats.tile.Tileset;

/**
 * The tile that an object shows.
 *
 * @param value its number in the map, with its flips
 */
record ShownTile(int value, Tileset tileset, int index) {}
