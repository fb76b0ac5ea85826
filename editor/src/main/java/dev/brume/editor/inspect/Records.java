package dev.brume.editor.inspect;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.RecordComponent;
import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;

/**
 * Copies of records with one component replaced. The inspector sets some sixty components of eight records, and Java 17
 * has no "with". The canonical constructor makes each copy, so its checks hold.
 */
public final class Records {
    private static final ClassValue<Shape> SHAPES = new ClassValue<>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            List<RecordComponent> components = List.of(type.getRecordComponents());
            try {
                return new Shape(
                        components,
                        components.stream().map(RecordComponent::getName).toList(),
                        type.getConstructor(components.stream()
                                .map(RecordComponent::getType)
                                .toArray(Class<?>[]::new)));
            } catch (NoSuchMethodException e) {
                throw new IllegalStateException(type + " is not a public record", e);
            }
        }
    };

    private record Shape(List<RecordComponent> components, List<String> names, Constructor<?> constructor) {}

    private Records() {}

    /** Returns what sets a component. A wrong name fails here, when the form is built, and not when it is used. */
    public static <R extends Record, V> BiFunction<R, V, R> setter(Class<R> type, String component) {
        var unused = placeOf(type, component);
        return (original, value) -> with(original, component, value);
    }

    /** Returns a copy of a record, or throws what its constructor does. */
    @SuppressWarnings("unchecked") // A record's class is final, so its constructor makes an R.
    public static <R extends Record> R with(R original, String component, @Nullable Object value) {
        Shape shape = SHAPES.get(original.getClass());
        try {
            Object[] values = new Object[shape.components.size()];
            for (int i = 0; i < values.length; i++) {
                values[i] = shape.components.get(i).getAccessor().invoke(original);
            }
            values[placeOf(original.getClass(), component)] = value;
            return (R) shape.constructor.newInstance(values);
        } catch (InvocationTargetException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static int placeOf(Class<?> type, String component) {
        int place = SHAPES.get(type).names.indexOf(component);
        if (place < 0) {
            throw new IllegalStateException(type.getSimpleName() + " has no component " + component);
        }
        return place;
    }
}
