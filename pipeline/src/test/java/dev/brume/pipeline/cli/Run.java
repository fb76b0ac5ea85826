package dev.brume.pipeline.cli;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.stream.Stream;
import picocli.CommandLine;

/** What the real command did, run in this process. */
record Run(int status, String out, String err) {
    static Run brume(Object... args) {
        return brume(new StringWriter(), new StringWriter(), args);
    }

    static Run brume(StringWriter out, StringWriter err, Object... args) {
        CommandLine brume = BrumeCommand.create().setOut(new PrintWriter(out)).setErr(new PrintWriter(err));
        int status =
                BrumeCommand.run(brume, Stream.of(args).map(Object::toString).toArray(String[]::new));
        return new Run(status, out.toString(), err.toString());
    }

    List<JsonObject> objects() {
        return out.lines()
                .map(line -> JsonParser.parseString(line).getAsJsonObject())
                .toList();
    }
}
