package dev.brume.editor.ui.inspect;

import dev.brume.editor.ui.form.Form;
import dev.brume.editor.ui.form.Syntax;
import dev.brume.editor.ui.form.TypedField;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;

/** A number, or a change to each of many numbers, typed as in "+=2" or "*=1.5". */
record Adjustment(char operator, double operand) {
    static final Syntax<Adjustment> SYNTAX = new Syntax<>(each -> Syntax.write(each.operand), Adjustment::read);

    /** Adds a field that takes adjustments to a row; {@code prefix} may be empty. */
    static <S> void addField(
            Form<S>.Row row, String name, String prefix, ToDoubleFunction<S> getter, BiFunction<S, Double, S> setter) {
        TypedField<Adjustment> field = new TypedField<>(SYNTAX);
        row.field(
                name,
                prefix.isEmpty() ? field : field.prefix(prefix),
                // Adding 0 turns -0 into 0, which would otherwise make equal values look mixed.
                subject -> new Adjustment('=', getter.applyAsDouble(subject) + 0.0),
                (subject, typed) -> setter.apply(subject, typed.applyTo(getter.applyAsDouble(subject))));
    }

    double applyTo(double value) {
        return switch (operator) {
            case '+' -> value + operand;
            case '-' -> value - operand;
            case '*' -> value * operand;
            case '/' -> value / operand;
            default -> operand;
        };
    }

    private static Adjustment read(String text) {
        String typed = text.strip();
        boolean relative = typed.startsWith("=", 1) && "+-*/".indexOf(typed.charAt(0)) >= 0;
        return relative
                ? new Adjustment(typed.charAt(0), Syntax.NUMBERS.read(typed.substring(2)))
                : new Adjustment('=', Syntax.NUMBERS.read(typed));
    }
}
