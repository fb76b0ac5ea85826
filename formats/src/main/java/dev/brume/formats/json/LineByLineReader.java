package dev.brume.formats.json;

import dev.brume.formats.FormatException;
import java.io.IOException;
import java.io.Reader;

/** Hands a parser no more than one line at a time, so that the line being parsed is always known at no cost. */
final class LineByLineReader extends Reader {
    private final String fileName;
    private final Reader source;
    private final char[] buffer = new char[8192];
    private int next;
    private int end;
    private int line = 1;
    private boolean lineEnded;
    private boolean atEnd;
    private boolean atLineStart = true;

    LineByLineReader(String fileName, Reader source) {
        this.fileName = fileName;
        this.source = source;
    }

    int line() {
        return line;
    }

    /** Returns whether the parser has asked for more than there is. */
    boolean isAtEnd() {
        return atEnd;
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        if (next == end) {
            next = 0;
            end = Math.max(0, source.read(buffer));
            if (end == 0) {
                atEnd = true;
                return -1;
            }
        }
        if (lineEnded) {
            line++;
            atLineStart = true;
        }
        // No line of JSON starts with one of these, and each of a conflict's markers does.
        if (atLineStart && "<=>|".indexOf(buffer[next]) >= 0 && (next + 1 == end || buffer[next + 1] == buffer[next])) {
            throw new FormatException(fileName + ":" + line, "has a merge conflict marker; resolve the conflict first");
        }
        atLineStart = false;
        int limit = Math.min(end, next + length);
        int stop = next;
        while (stop < limit && buffer[stop] != '\n') {
            stop++;
        }
        lineEnded = stop < limit;
        int count = stop - next + (lineEnded ? 1 : 0);
        System.arraycopy(buffer, next, into, offset, count);
        next += count;
        return count;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }
}
