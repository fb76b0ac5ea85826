package dev.brume.pipeline.rules;

import dev.brume.formats.FormatException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Finds the flags that match nothing in any of a command's maps, which are most likely misspelt. */
public final class FlagCheck {
    private final Set<Flag> unmatched;
    private final Set<String> names = new LinkedHashSet<>();

    /** Starts with every flag unmatched. */
    public FlagCheck(List<Flag> flags) {
        unmatched = new LinkedHashSet<>(flags);
    }

    /** Takes the {@link Choice#names} of one map, and returns whether a flag matched for the first time. */
    public boolean see(List<String> namesInMap) {
        names.addAll(namesInMap);
        return unmatched.removeIf(flag -> namesInMap.stream().anyMatch(name -> PropertyText.same(name, flag.name())));
    }

    /** Returns whether every flag has matched. */
    public boolean isSatisfied() {
        return unmatched.isEmpty();
    }

    /** Throws a {@link FormatException} that names the flags that have not. */
    public void check() {
        if (!unmatched.isEmpty()) {
            throw new FormatException(
                    unmatched.stream().map(Flag::toString).collect(Collectors.joining(", ")),
                    "matches no layer or IntGrid value in any input; "
                            + (names.isEmpty()
                                    ? "such flags are for the layers of Tiled and LDtk maps"
                                    : "choose from " + Choice.quoted(names)));
        }
    }
}
