package dev.brume.pipeline.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A map's findings by rule, in an order that depends only on the map. */
public final class Report {
    /** Leaks that are at most this many cells apart are in one wall. */
    private static final int SAME_WALL = 2;

    private final List<Finding> findings;
    private final Map<Rule, List<List<Finding>>> places = new EnumMap<>(Rule.class);

    Report(List<Finding> unsorted) {
        findings = unsorted.stream().sorted(Comparator.comparing(Finding::rule)).toList();
        Map<Integer, List<Finding>> walls = new HashMap<>();
        for (Finding finding : findings) {
            Spot leak = finding.rule() == Rule.SIGHT_LEAK ? finding.spot() : null;
            List<Finding> place = leak == null ? null : wallNear(leak, walls);
            if (place == null) {
                place = new ArrayList<>(1);
                places.computeIfAbsent(finding.rule(), unused -> new ArrayList<>())
                        .add(Collections.unmodifiableList(place));
            }
            place.add(finding);
            if (leak != null) {
                walls.put(key(leak.cellX(), leak.cellY()), place);
            }
        }
        // The longest leaking walls matter most.
        places.replaceAll((rule, all) -> all.stream()
                .sorted(Comparator.comparingInt(place -> -place.size()))
                .toList());
    }

    /** Returns every finding. */
    public List<Finding> findings() {
        return findings;
    }

    /** Returns, for each rule that found something, its places. A place is one finding, or the leaks along one wall. */
    public Map<Rule, List<List<Finding>>> places() {
        return Collections.unmodifiableMap(places);
    }

    /** Returns how many findings have a severity. */
    public long count(Severity severity) {
        return findings.stream()
                .filter(finding -> finding.rule().severity() == severity)
                .count();
    }

    private static @Nullable List<Finding> wallNear(Spot leak, Map<Integer, List<Finding>> walls) {
        for (int dy = -SAME_WALL; dy <= SAME_WALL; dy++) {
            for (int dx = -SAME_WALL; dx <= SAME_WALL; dx++) {
                List<Finding> wall = walls.get(key(leak.cellX() + dx, leak.cellY() + dy));
                if (wall != null) {
                    return wall;
                }
            }
        }
        return null;
    }

    /** The factor is a prime above any map's width, which spreads the hashes. */
    private static int key(int x, int y) {
        return y * 40_009 + x;
    }
}
