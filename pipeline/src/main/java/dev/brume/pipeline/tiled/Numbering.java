package dev.brume.pipeline.tiled;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The ids of some layers or objects. Tiled's own are kept; one that is missing or repeated gets the next free one. */
final class Numbering {
    private final Sources sources;
    private final Set<Integer> declared = new HashSet<>();
    private final Set<Integer> taken = new HashSet<>();
    private long highest;

    Numbering(List<Element> elements, Sources sources) {
        this.sources = sources;
        for (Element element : elements) {
            int id = element.integer("id", 0);
            if (id > 0) {
                declared.add(id);
                highest = Math.max(highest, id);
            }
        }
    }

    boolean has(int id) {
        return declared.contains(id);
    }

    /** Returns the id of an element. Each is to be asked about once. */
    long take(Element element) {
        int id = element.integer("id", 0);
        if (id > 0) {
            if (taken.add(id)) {
                return id;
            }
            sources.warn(element, "the " + element.tag() + "'s id " + id + " is taken, so it is given another");
        }
        return ++highest;
    }
}
