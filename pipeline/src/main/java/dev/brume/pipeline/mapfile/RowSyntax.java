package dev.brume.pipeline.mapfile;

import dev.brume.formats.grid.IntGrid;
import dev.brume.formats.json.Decimals;
import dev.brume.formats.tile.Terrain;
import dev.brume.formats.tile.TileRef;
import java.util.Arrays;
import java.util.List;

/** How a chunk's row of 32 values is spelled: runs apart by spaces, each a value or {@code COUNT*VALUE}. */
enum RowSyntax {
    /** A tile's number, then a letter for each of its flips. */
    TILES("a tile's number, with any of the flips h, v, d and t after it") {
        @Override
        void appendValue(StringBuilder row, int tile) {
            row.append(TileRef.number(tile));
            for (int flip = 0, rest = tile & ~TileRef.NUMBER_MASK; rest != 0; flip++, rest <<= 1) {
                if (rest < 0) {
                    row.append(FLIPS.charAt(flip));
                }
            }
        }

        @Override
        long parseValue(String row, int from, int to) {
            int flips = 0;
            int end = to;
            for (; end > from && row.charAt(end - 1) > '9'; end--) {
                int flip = FLIPS.indexOf(Character.toLowerCase(row.charAt(end - 1)));
                if (flip < 0) {
                    return INVALID;
                }
                flips |= TileRef.FLIP_HORIZONTAL >>> flip;
            }
            long number = digits(row, from, end);
            return number == INVALID || number > TileRef.NUMBER_MASK ? INVALID : (int) number | flips;
        }
    },

    /** World units, to three decimals. */
    HEIGHTS("a height within 2,000,000 of 0, with at most three decimals after a point") {
        @Override
        void appendValue(StringBuilder row, int steps) {
            Decimals.appendFixed(row, steps, Terrain.STEPS_PER_UNIT);
        }

        @Override
        long parseValue(String row, int from, int to) {
            boolean negative = from < to && row.charAt(from) == '-';
            int point = from;
            while (point < to && row.charAt(point) != '.') {
                point++;
            }
            long units = digits(row, negative ? from + 1 : from, point);
            if (units == INVALID) {
                return INVALID;
            }
            long steps = units * Terrain.STEPS_PER_UNIT;
            for (int i = point + 1, weight = Terrain.STEPS_PER_UNIT / 10; i < to; i++, weight /= 10) {
                long digit = digits(row, i, i + 1);
                if (digit == INVALID || (weight == 0 && digit != 0)) {
                    return INVALID;
                }
                steps += digit * weight;
            }
            long signed = negative ? -steps : steps;
            return signed == (int) signed ? signed : INVALID;
        }
    },

    /** Nothing, {@link #SET} or {@link #CLEAR}. */
    PAINT("set, clear or a dot") {
        @Override
        void appendValue(StringBuilder row, int paint) {
            row.append(PAINTS.get(paint));
        }

        @Override
        long parseValue(String row, int from, int to) {
            for (int paint = 0; paint < PAINTS.size(); paint++) {
                String word = PAINTS.get(paint);
                if (word.length() == to - from && row.regionMatches(true, from, word, 0, word.length())) {
                    return paint;
                }
            }
            return INVALID;
        }
    };

    static final int LENGTH = IntGrid.CHUNK;
    static final int SET = 1;
    static final int CLEAR = 2;

    private static final long INVALID = Long.MIN_VALUE;
    private static final String FLIPS = "hvdt";
    private static final List<String> PAINTS = List.of(".", "set", "clear");

    private final String expected;

    RowSyntax(String expected) {
        this.expected = expected;
    }

    abstract void appendValue(StringBuilder row, int value);

    /** Returns the value that part of a row spells, or {@link #INVALID}. */
    abstract long parseValue(String row, int from, int to);

    /** Appends the row that starts at {@code offset}. */
    void append(StringBuilder row, int[] values, int offset) {
        for (int start = offset, end; start < offset + LENGTH; start = end) {
            end = start + 1;
            while (end < offset + LENGTH && values[end] == values[start]) {
                end++;
            }
            if (start > offset) {
                row.append(' ');
            }
            if (end - start > 1) {
                row.append(end - start).append('*');
            }
            appendValue(row, values[start]);
        }
    }

    /** Fills the row that starts at {@code offset}, and returns its length up to the last value that is not 0. */
    int parse(String row, int[] values, int offset) {
        long length = 0;
        int used = 0;
        for (int from = 0, to; from < row.length(); from = to + 1) {
            int star = from - 1;
            for (to = from; to < row.length() && row.charAt(to) > ' '; to++) {
                star = row.charAt(to) == '*' ? to : star;
            }
            if (to == from) {
                continue;
            }
            long count = star < from ? 1 : digits(row, from, star);
            long value = parseValue(row, star + 1, to);
            if (count < 1 || value == INVALID) {
                throw new IllegalArgumentException("\"" + row.substring(from, Math.min(to, from + 40))
                        + "\" must be VALUE or COUNT*VALUE, where a value is " + expected);
            }
            length += count;
            if (length <= LENGTH) {
                Arrays.fill(values, offset + (int) (length - count), offset + (int) length, (int) value);
                used = value == 0 ? used : (int) length;
            }
        }
        if (length != LENGTH) {
            throw new IllegalArgumentException("this row has " + length + " values, but must have " + LENGTH);
        }
        return used;
    }

    /** Returns the number that one to ten digits spell, or {@link #INVALID}. */
    private static long digits(String row, int from, int to) {
        if (to <= from || to - from > 10) {
            return INVALID;
        }
        long number = 0;
        for (int i = from; i < to; i++) {
            int digit = row.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return INVALID;
            }
            number = number * 10 + digit;
        }
        return number;
    }
}
