package dev.brume.pipeline.model;

import dev.brume.formats.FormatException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The statements of an OBJ or MTL file, one at a time: a keyword and the words after it. */
final class WavefrontLines implements Closeable {
    private final Path file;
    private final BufferedReader reader;
    private final List<String> words = new ArrayList<>();
    private String line = "";
    private int lineNumber;

    WavefrontLines(Path file) throws IOException {
        this.file = file;
        reader = new BufferedReader(new InputStreamReader(Files.newInputStream(file), StandardCharsets.UTF_8), 1 << 16);
    }

    /** Moves to the next line that is not blank, and returns whether there is one. A comment's keyword is "#". */
    boolean next() throws IOException {
        words.clear();
        while (words.isEmpty()) {
            String text = readJoined();
            if (text.isEmpty()) {
                return false;
            }
            line = text;
            if (line.indexOf('\0') >= 0) {
                throw error("is not UTF-8 text; export or save it again as UTF-8");
            }
            split();
        }
        return true;
    }

    String keyword() {
        return words.get(0).toLowerCase(Locale.ROOT);
    }

    /** Returns how many words follow the keyword, not counting a comment. */
    int count() {
        return words.size() - 1;
    }

    String word(int index) {
        if (index >= count()) {
            throw error(
                    ModelFolder.quoted(keyword()) + " needs at least " + (index + 1) + " values, but has " + count());
        }
        return words.get(index + 1);
    }

    /** Returns the rest of the line from a word on, as a name that may have spaces in it. */
    String rest(int index) {
        int at = 0;
        for (int word = 0; word <= Math.min(index, count()); word++) {
            at = line.indexOf(words.get(word), at) + words.get(word).length();
        }
        String rest = line.substring(at).strip();
        boolean quoted = rest.length() > 1 && rest.startsWith("\"") && rest.endsWith("\"");
        return quoted ? rest.substring(1, rest.length() - 1) : rest;
    }

    /** Returns a number, which may be NaN or infinite. */
    float anyNumber(int index) {
        String word = word(index);
        try {
            return Float.parseFloat(word);
        } catch (NumberFormatException e) {
            String lowerCase = word.toLowerCase(Locale.ROOT);
            if (lowerCase.contains("nan") || lowerCase.contains("inf") || lowerCase.contains("#ind")) {
                return Float.NaN;
            }
            throw error(ModelFolder.quoted(word) + " is not a number"
                    + (word.contains(",") ? "; write decimals with a point, not a comma" : ""));
        }
    }

    float number(int index) {
        float value = anyNumber(index);
        if (!Float.isFinite(value)) {
            throw error(ModelFolder.quoted(word(index)) + " is not a finite number");
        }
        return value;
    }

    FormatException error(String problem) {
        return new FormatException(file + ":" + lineNumber, problem);
    }

    @Override
    public void close() throws IOException {
        reader.close();
    }

    /** Returns a line and those that a closing backslash joins to it, each with a space after; empty at the end. */
    private String readJoined() throws IOException {
        StringBuilder joined = new StringBuilder();
        for (String text = reader.readLine(); text != null; text = reader.readLine()) {
            lineNumber++;
            String part = text.replace('\uFEFF', ' ').strip();
            boolean continues = part.endsWith("\\") && !part.startsWith("#");
            joined.append(part, 0, part.length() - (continues ? 1 : 0)).append(' ');
            if (!continues) {
                break;
            }
        }
        return joined.toString();
    }

    private void split() {
        int start = 0;
        for (int at = 0; at < line.length(); at++) {
            char letter = line.charAt(at);
            if (letter == '#' && at == start) {
                if (words.isEmpty()) {
                    words.add("#");
                }
                return;
            }
            if (letter <= ' ' || (letter > 127 && Character.isSpaceChar(letter))) {
                if (at > start) {
                    words.add(line.substring(start, at));
                }
                start = at + 1;
            }
        }
    }
}
