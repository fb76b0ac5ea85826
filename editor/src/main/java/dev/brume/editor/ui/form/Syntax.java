package dev.brume.editor.ui.form;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * How a value is written in a field and read back.
 *
 * @param reader throws {@link IllegalArgumentException}, with a sentence for the designer, for text that is no value
 */
public record Syntax<V>(Function<V, String> writer, Function<String, V> reader) {
    private static final Pattern NUMBER = Pattern.compile("[+-]?(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,3})?");
    private static final Pattern HEX_COLOR = Pattern.compile("(\\p{XDigit}{2})?\\p{XDigit}{6}");

    /** Any text, as it was typed. */
    public static final Syntax<String> TEXT = new Syntax<>(text -> text, text -> text);

    /** Text that is not blank, without the spaces around it. */
    public static final Syntax<String> NAME = new Syntax<>(text -> text, text -> {
        require(!text.isBlank(), "Type a name.");
        return text.strip();
    });

    /** A finite number, with a decimal point or a decimal comma. */
    public static final Syntax<Double> NUMBERS = new Syntax<>(Syntax::write, text -> {
        double value = exact(text).doubleValue();
        require(Double.isFinite(value), "That number is too large.");
        return value;
    });

    /** A number above 0. */
    public static final Syntax<Double> POSITIVE = new Syntax<>(Syntax::write, text -> {
        double value = NUMBERS.read(text);
        require(value > 0, "Type a number above 0.");
        return value;
    });

    /** A whole number of 64 bits. */
    public static final Syntax<Long> WHOLE = new Syntax<>(String::valueOf, text -> {
        try {
            return exact(text).longValueExact();
        } catch (ArithmeticException e) {
            throw new IllegalArgumentException("Type a whole number of up to 18 digits.", e);
        }
    });

    /** A colour as {@code #RRGGBB} or {@code #AARRGGBB}. */
    public static final Syntax<Integer> COLOR = new Syntax<>(
            argb -> "#" + HexFormat.of().toHexDigits(argb).substring(argb >>> 24 == 0xff ? 2 : 0), text -> {
                String digits = text.strip().replaceFirst("^#", "");
                require(HEX_COLOR.matcher(digits).matches(), "Type a colour as #RRGGBB or #AARRGGBB.");
                return HexFormat.fromHexDigits(digits.length() == 6 ? "ff" + digits : digits);
            });

    /** Returns the syntax of a number from {@code min} to {@code max}. */
    public static Syntax<Double> between(double min, double max) {
        return new Syntax<>(Syntax::write, text -> {
            double value = NUMBERS.read(text);
            require(value >= min && value <= max, "Type a number from " + write(min) + " to " + write(max) + ".");
            return value;
        });
    }

    /** Returns the syntax of a whole number from {@code min} to {@code max}. */
    public static Syntax<Integer> wholeBetween(int min, int max) {
        return new Syntax<>(String::valueOf, text -> {
            double value = NUMBERS.read(text);
            require(
                    value >= min && value <= max && value == Math.rint(value),
                    "Type a whole number from " + min + " to " + max + ".");
            return (int) value;
        });
    }

    /** Returns this syntax with blank text for no value. */
    public Syntax<Optional<V>> orBlank() {
        return new Syntax<>(
                value -> value.map(writer).orElse(""),
                text -> text.isBlank() ? Optional.empty() : Optional.of(read(text)));
    }

    /** Returns the value of some text. */
    public V read(String text) {
        return reader.apply(text);
    }

    /** Returns a number with no exponent and no needless zeros. */
    public static String write(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    private static BigDecimal exact(String text) {
        // Input methods for Chinese and Japanese type full-width digits, and documents hold a true minus sign.
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC)
                .strip()
                .replace(',', '.')
                .replace('\u2212', '-');
        require(NUMBER.matcher(plain).matches(), "Type a number, such as 2 or -1.5.");
        return new BigDecimal(plain);
    }

    private static void require(boolean condition, String advice) {
        if (!condition) {
            throw new IllegalArgumentException(advice);
        }
    }
}
