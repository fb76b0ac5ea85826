package dev.brume.pipeline.tiled;

import dev.brume.formats.property.PropertySet;
import dev.brume.formats.tile.TileRef;
import dev.brume.formats.tile.Tileset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A map's tilesets, and what its tile numbers mean. Tiles keep Tiled's numbers unless a tileset has grown into the next
 * one's since the map was saved. A tileset is lengthened to hold every tile that the map takes from it.
 */
final class Tilesets {
    private final Sources sources;
    private final TilesetReader reader;
    private final List<Slot> slots = new ArrayList<>();
    private final TreeMap<Integer, Slot> byFirstGid = new TreeMap<>();
    /** Every number below this is in a tileset and stays as it is, which is nearly always true of them all. */
    private int plainEnd = 1;

    /** One use of a tileset, which was read as if it started at tile 1. */
    private static final class Slot {
        final Tileset tileset;
        final @Nullable Path file;
        final boolean isMissing;
        int firstGid;
        int firstTile;
        int count;

        Slot(Tileset tileset, @Nullable Path file, boolean isMissing) {
            this.tileset = tileset;
            this.file = file;
            this.isMissing = isMissing;
            count = tileset.tileCount();
        }
    }

    Tilesets(Element map, Sources sources, TilesetReader reader) {
        this.sources = sources;
        this.reader = reader;
        List<Element> uses = map.children("tileset");
        uses.sort(Comparator.comparingInt(Tilesets::firstGid));
        int shift = 0;
        for (Element use : uses) {
            Slot slot = load(use);
            slot.firstGid = firstGid(use);
            append(slot, Math.max(slot.firstGid + shift, end()), use);
            shift = slot.firstTile - slot.firstGid;
            byFirstGid.put(slot.firstGid, slot);
            if (shift == 0 && slot.firstGid <= plainEnd) {
                plainEnd = slot.firstGid + slot.count;
            } else {
                plainEnd = Math.min(plainEnd, slot.firstGid);
            }
        }
    }

    /** Replaces each of Tiled's numbers with the map's. */
    void resolveAll(int[] gids, Element place) {
        for (int i = 0; i < gids.length; i++) {
            // A tile with flips is negative or far above any tileset, so it takes the long way.
            if (gids[i] < 0 || gids[i] >= plainEnd) {
                gids[i] = resolve(gids[i], place);
            }
        }
    }

    /** Returns the map's tile for one of Tiled's numbers, with its flips. */
    int resolve(int gid, Element place) {
        int number = TileRef.number(gid);
        if (number < plainEnd) {
            return number == 0 ? 0 : gid;
        }
        Map.Entry<Integer, Slot> holder = byFirstGid.floorEntry(number);
        if (holder == null) {
            throw place.error("no tileset has tile " + number);
        }
        return tile(holder.getValue(), gid, holder.getKey(), place);
    }

    /** Returns the map's tile for a template's, adding its tileset if need be. Resolve the map's own tiles first. */
    int resolveIn(Element template) {
        Element object = template.child("object");
        Element use = template.child("tileset");
        if (TileRef.number(object.gid()) == 0) {
            return 0;
        }
        if (!use.has("source") || TileRef.number(object.gid()) < firstGid(use)) {
            throw object.error("no tileset has tile " + TileRef.number(object.gid()));
        }
        Path file = Sources.absolute(use.path("source"));
        int index = TileRef.number(object.gid()) - firstGid(use);
        for (int i = 0; i < slots.size(); i++) {
            Slot slot = slots.get(i);
            boolean hasRoom = i + 1 == slots.size() || slot.firstTile + index < slots.get(i + 1).firstTile;
            if (file.equals(slot.file) && hasRoom) {
                return tile(slot, object.gid(), firstGid(use), object);
            }
        }
        Slot added = load(use);
        append(added, end(), use);
        return tile(added, object.gid(), firstGid(use), object);
    }

    /** Returns the tile that {@link #resolve} gave a number. */
    ShownTile describe(int tile) {
        Slot holder = null;
        for (Slot slot : slots) {
            holder = slot.firstTile <= TileRef.number(tile) ? slot : holder;
        }
        return new ShownTile(tile, Objects.requireNonNull(holder).tileset, TileRef.number(tile) - holder.firstTile);
    }

    List<Tileset> all() {
        List<Tileset> all = new ArrayList<>();
        for (Slot slot : slots) {
            Tileset read = slot.tileset;
            all.add(new Tileset(
                    "tileset-" + (all.size() + 1),
                    read.name(),
                    slot.firstTile,
                    slot.count,
                    read.sheet(),
                    read.offsetX(),
                    read.offsetY(),
                    read.tiles(),
                    read.wangSets(),
                    read.properties(),
                    read.style()));
        }
        return all;
    }

    private int tile(Slot slot, int gid, int firstGid, Element place) {
        int index = TileRef.number(gid) - firstGid;
        if (index >= slot.count) {
            if (index >= TilesetReader.MAX_TILES || slot.firstTile + index > TileRef.NUMBER_MASK) {
                throw place.error("no tileset has tile " + TileRef.number(gid));
            }
            if (!slot.isMissing) {
                sources.warn(
                        place,
                        "tiles are used past the " + slot.tileset.tileCount() + " that tileset \"" + slot.tileset.name()
                                + "\" has; they have no picture");
            }
            slot.count = index + 1;
        }
        return (gid & ~TileRef.NUMBER_MASK) | (slot.firstTile + index);
    }

    private Slot load(Element use) {
        if (!use.has("source")) {
            return new Slot(reader.read(use), null, false);
        }
        Path file = use.path("source");
        Element external = sources.find(file, "tileset");
        if (external != null) {
            return new Slot(reader.read(external), Sources.absolute(file), false);
        }
        sources.warn(use, "tileset " + file + " is missing, so its tiles have no picture, class or properties");
        String name = String.valueOf(file.getFileName());
        Tileset blank = new Tileset("", name, 1, 0, null, 0, 0, Map.of(), List.of(), PropertySet.EMPTY);
        return new Slot(blank, Sources.absolute(file), true);
    }

    private void append(Slot slot, int firstTile, Element use) {
        if (firstTile + slot.count > TileRef.NUMBER_MASK) {
            throw use.error("the tilesets have more tiles than 28 bits can number");
        }
        slot.firstTile = firstTile;
        slots.add(slot);
    }

    private int end() {
        return slots.isEmpty() ? 1 : slots.get(slots.size() - 1).firstTile + slots.get(slots.size() - 1).count;
    }

    private static int firstGid(Element use) {
        return use.integer("firstgid", 1, TileRef.NUMBER_MASK);
    }
}
