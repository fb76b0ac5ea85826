package dev.brume.editor.preview;

import dev.brume.pipeline.bake.BakedProp;
import dev.brume.pipeline.bake.LevelPatch;
import dev.brume.pipeline.bake.LiveLevel;
import dev.brume.pipeline.map.Prop;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Which doors are open. Any switchable prop counts as one: while open it is not drawn and blocks nothing. They are known
 * by id, so a door stays open when it is moved, or deleted and brought back.
 */
public final class Doors {
    private final Set<Long> open = new LinkedHashSet<>();
    private LiveLevel level;
    private int revision;

    Doors(LiveLevel level) {
        this.level = level;
    }

    /** Returns whether a prop has a part that a game can switch off. */
    public boolean isDoor(Prop prop) {
        return level.preview(prop).stream().anyMatch(BakedProp::switchable);
    }

    public boolean isOpen(Prop door) {
        return open.contains(door.id());
    }

    /** Opens a shut door, or shuts an open one. */
    public void toggle(Prop door) {
        if (!open.remove(door.id())) {
            open.add(door.id());
        }
        apply(door);
        level.fog().update();
    }

    /** Returns the open doors that are in the map now. */
    public List<Prop> opened() {
        List<Prop> doors = new ArrayList<>();
        for (long id : open) {
            for (int handle : level.handles(id)) {
                if (level.culler().isHidden(handle)) {
                    doors.add(level.prop(handle));
                }
            }
        }
        return doors;
    }

    public void shutAll() {
        List<Prop> doors = opened();
        open.clear();
        doors.forEach(this::apply);
        level.fog().update();
    }

    int revision() {
        return revision;
    }

    void follow(LevelPatch patch) {
        if (!open.isEmpty()) {
            patch.added().stream().map(BakedProp::source).filter(this::isOpen).forEach(this::apply);
        }
    }

    void reattach(LiveLevel fresh) {
        level = fresh;
        for (long id : open) {
            for (int handle : level.handles(id)) {
                apply(level.prop(handle));
            }
        }
    }

    private void apply(Prop door) {
        for (BakedProp piece : level.preview(door)) {
            // A bake numbers a frame and its door in the order of its tree, so they are told apart by their models.
            for (int handle : level.handles(door.id())) {
                if (piece.switchable() && level.culler().model(handle) == piece.model()) {
                    level.culler().setHidden(handle, isOpen(door));
                    level.fog().setFootprintOn(door.id(), !isOpen(door));
                }
            }
        }
        revision++;
    }
}
