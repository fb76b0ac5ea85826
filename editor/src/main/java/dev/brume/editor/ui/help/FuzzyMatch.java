package dev.brume.editor.ui.help;

import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/** How well what was typed fits a name. Each typed word must be found in it, letter by letter and in order. */
final class FuzzyMatch {
    /** The score of a name that does not fit. */
    static final int NONE = -1_000_000;

    private static final int AT_WORD_START = 4;
    private static final int AFTER_THE_LAST = 5;

    private FuzzyMatch() {}

    /** Returns a score that is higher for letters that start words or follow each other, or {@link #NONE}. */
    static int score(String typed, String name) {
        String text = name.toLowerCase(Locale.ROOT);
        return Pattern.compile("\\s+")
                .splitAsStream(typed.strip().toLowerCase(Locale.ROOT))
                .mapToInt(word -> scoreWord(word, text))
                .reduce(0, (sum, score) -> sum < 0 || score < 0 ? NONE : sum + score);
    }

    private static int scoreWord(String word, String text) {
        // The best score of the letters so far, by how much of the text the last of them uses up.
        int[] best = new int[text.length() + 1];
        for (int letter = 0; letter < word.length(); letter++) {
            int[] next = new int[best.length];
            Arrays.fill(next, NONE);
            int earlier = NONE;
            for (int at = 0; at < text.length(); at++) {
                earlier = Math.max(earlier, best[at]);
                if (text.charAt(at) == word.charAt(letter) && earlier >= 0) {
                    boolean startsWord = at == 0 || !Character.isLetterOrDigit(text.charAt(at - 1));
                    next[at + 1] = Math.max(earlier, letter > 0 ? best[at] + AFTER_THE_LAST : 0)
                            + (startsWord ? AT_WORD_START : 0);
                }
            }
            best = next;
        }
        return Arrays.stream(best).max().orElseThrow();
    }
}
