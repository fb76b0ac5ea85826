package dev.brume.formats.json;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JsonOutputTest {
    /** JDK 17 and JDK 19 disagree on how {@link Double#toString} spells the last two. */
    @ParameterizedTest
    @CsvSource({
        "-0.0,0",
        "100,100",
        "-0.0001,-0.0001",
        "1e-7,0.0000001",
        "1e300,1E+300",
        "0.30000000000000004,0.30000000000000004",
        "2e23,200000000000000000000000",
        "2.82879384806159e17,282879384806159000"
    })
    void numbersHaveOneSpelling(double value, String expected) {
        assertThat(JsonOutput.oneLine(value).json()).isEqualTo(expected);
    }

    @Test
    void everyNumberReadsBackExactly() {
        Random random = new Random(1);
        for (int round = 0; round < 6000; round++) {
            double value = round % 2 == 0
                    ? Double.longBitsToDouble(random.nextLong())
                    : (random.nextLong() >> random.nextInt(63)) / 1e4;
            if (Double.isFinite(value)) {
                assertThat(JsonInput.parse("a", JsonOutput.oneLine(value).json())
                                .asNumber())
                        .isEqualTo(value);
            }
        }
    }

    @Test
    void everyStringSurvivesUtf8EvenWithHalfASurrogatePair() {
        Random random = new Random(2);
        String alphabet = "a\"\\/\n\r\t\0é森😀";
        for (int round = 0; round < 1000; round++) {
            StringBuilder text = new StringBuilder();
            random.ints(6, 0, alphabet.length()).forEach(i -> text.append(alphabet.charAt(i)));
            byte[] bytes = JsonOutput.oneLine(text.toString()).json().getBytes(StandardCharsets.UTF_8);

            assertThat(JsonParser.parseString(new String(bytes, StandardCharsets.UTF_8))
                            .getAsString())
                    .isEqualTo(text.toString());
        }
    }
}
