package dev.brume.pipeline.cli;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import picocli.CommandLine;
import picocli.CommandLine.ParameterException;

/** The value of an option that names one of a few things. */
final class NamedChoice {
    private NamedChoice() {}

    /** Returns the choice with a name, in any letter case, or refuses the option and lists the names. */
    static <T> T of(CommandLine command, String option, String name, List<T> choices, Function<T, String> nameOf) {
        return choices.stream()
                .filter(choice -> nameOf.apply(choice).equals(name))
                .findFirst()
                .or(() -> choices.stream()
                        .filter(choice -> nameOf.apply(choice).equalsIgnoreCase(name.strip()))
                        .findFirst())
                .orElseThrow(() -> new ParameterException(
                        command,
                        option + " is \"" + name + "\", but must be one of "
                                + choices.stream().map(nameOf).collect(Collectors.joining(", "))));
    }
}
