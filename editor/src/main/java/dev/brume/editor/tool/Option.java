package dev.brume.editor.tool;

import java.util.List;
import java.util.Objects;

/** A setting of a tool. The window builds a control for each, so that tools need no Swing. */
public abstract sealed class Option {
    private final String label;

    private Option(String label) {
        this.label = label;
    }

    /** Returns what the control is called. */
    public final String label() {
        return label;
    }

    /** A number in a range. */
    public static final class Amount extends Option {
        private final double min;
        private final double max;
        private final double step;
        private double value;

        /** Creates the setting; {@code step} is what one click of an arrow adds. */
        public Amount(String label, double value, double min, double max, double step) {
            super(label);
            this.min = min;
            this.max = max;
            this.step = step;
            this.value = value;
        }

        public double get() {
            return value;
        }

        /** Returns the value as a whole number. */
        public int whole() {
            return (int) Math.round(value);
        }

        /** Takes the nearest value in range. */
        public void set(double value) {
            this.value = Math.max(min, Math.min(max, value));
        }

        public double min() {
            return min;
        }

        public double max() {
            return max;
        }

        public double step() {
            return step;
        }
    }

    /** On or off. */
    public static final class Switch extends Option {
        private boolean on;

        public Switch(String label, boolean on) {
            super(label);
            this.on = on;
        }

        public boolean isOn() {
            return on;
        }

        public void set(boolean on) {
            this.on = on;
        }
    }

    /**
     * One of a few values, each shown as its {@code toString}.
     *
     * @param <T> the type of the values
     */
    public static final class Choice<T> extends Option {
        private final List<T> values;
        private int index;

        /** Creates the setting at its first value. */
        public Choice(String label, List<T> values) {
            super(label);
            this.values = List.copyOf(values);
        }

        public List<T> values() {
            return values;
        }

        public T get() {
            return values.get(index);
        }

        public int index() {
            return index;
        }

        public void select(int index) {
            this.index = Objects.checkIndex(index, values.size());
        }
    }
}
