package dev.brume.formats.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ChunkTableTest {
    private static final int WIDE = 37;
    private static final int HIGH = 18;

    @Test
    void anEditLeavesTheOldTableAloneAndDiffersFromItOnlyWhereItPut() {
        Random random = new Random(1);
        ChunkTable<String> table = ChunkTable.empty(WIDE, HIGH);
        Map<Integer, String> plain = new HashMap<>();
        for (int round = 0; round < 100; round++) {
            ChunkTable<String> before = table;
            Map<Integer, String> plainBefore = new HashMap<>(plain);
            ChunkTable.Builder<String> builder = table.edit();
            for (int put = random.nextInt(12); put > 0; put--) {
                int place = random.nextInt(WIDE * HIGH);
                String chunk = random.nextInt(3) == 0 ? null : round + "." + put;
                builder.put(place % WIDE, place / WIDE, chunk);
                plain.compute(place, (key, old) -> chunk);
            }
            table = builder.build();

            List<Integer> differences = new ArrayList<>();
            table.forEachDifference(before, (x, y) -> differences.add(y * WIDE + x));
            assertThat(differences)
                    .containsExactlyInAnyOrderElementsOf(IntStream.range(0, WIDE * HIGH)
                            .filter(place -> !Objects.equals(plain.get(place), plainBefore.get(place)))
                            .boxed()
                            .toList());
            assertThat(contentOf(table)).isEqualTo(plain);
            assertThat(contentOf(before)).isEqualTo(plainBefore);
        }
    }

    private static Map<Integer, String> contentOf(ChunkTable<String> table) {
        Map<Integer, String> content = new HashMap<>();
        table.forEach((x, y) -> content.put(y * WIDE + x, table.get(x, y)));
        return content;
    }
}
