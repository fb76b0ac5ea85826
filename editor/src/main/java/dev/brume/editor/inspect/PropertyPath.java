package dev.brume.editor.inspect;

import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The way down to a property, which may be nested. Edits leave a set alone if it has no such place.
 *
 * @param steps a name for each group that is entered, and a number for each list
 */
public record PropertyPath(List<Object> steps) {
    /** The set itself, as a group. */
    public static final PropertyPath ROOT = new PropertyPath(List.of());

    public PropertyPath child(Object step) {
        return new PropertyPath(Stream.concat(steps.stream(), Stream.of(step)).toList());
    }

    public PropertyPath parent() {
        return new PropertyPath(steps.subList(0, steps.size() - 1));
    }

    public Object last() {
        return steps.get(steps.size() - 1);
    }

    /** Returns the names of a group's members or the numbers of a list's items; any other value has none. */
    public static List<Object> stepsInto(Property value) {
        if (value instanceof Property.Group group) {
            return List.copyOf(group.members().byName().keySet());
        }
        return value instanceof Property.Sequence list
                ? IntStream.range(0, list.items().size())
                        .<Object>mapToObj(Integer::valueOf)
                        .toList()
                : List.of();
    }

    /** Returns the property here. */
    public Optional<Property> in(PropertySet set) {
        Optional<Property> found = Optional.of(new Property.Group("", set));
        for (Object step : steps) {
            found = found.flatMap(holder -> memberOf(holder, step));
        }
        return found;
    }

    /** Returns a set with this property replaced by what {@code change} makes of it; empty stands for none. */
    public PropertySet change(PropertySet set, UnaryOperator<Optional<Property>> change) {
        return changed(new Property.Group("", set), 0, change) instanceof Property.Group root ? root.members() : set;
    }

    public PropertySet put(PropertySet set, Property value) {
        return change(set, before -> Optional.of(value));
    }

    public PropertySet remove(PropertySet set) {
        return change(set, before -> Optional.empty());
    }

    /** Adds a property here, unless there is one, so that adding to many things overwrites none of them. */
    public PropertySet add(PropertySet set, Property value) {
        return change(set, before -> before.or(() -> Optional.of(value)));
    }

    /** Adds an item to the end of the list here. */
    public PropertySet append(PropertySet set, Property item) {
        return in(set).map(list -> child(stepsInto(list).size()).put(set, item)).orElse(set);
    }

    /** Gives this member another name, or this item another number, trading places with any that has it. */
    public PropertySet swap(PropertySet set, Object step) {
        PropertyPath other = parent().child(step);
        Optional<Property> mine = in(set);
        Optional<Property> theirs = other.in(set);
        return mine.isEmpty() || (step instanceof Integer && theirs.isEmpty())
                ? set
                : other.change(change(set, before -> theirs), before -> mine);
    }

    private Property changed(Property holder, int depth, UnaryOperator<Optional<Property>> change) {
        Object step = steps.get(depth);
        Optional<Property> before = memberOf(holder, step);
        Optional<Property> after = depth == steps.size() - 1
                ? change.apply(before)
                : before.map(inner -> changed(inner, depth + 1, change));
        if (holder instanceof Property.Group group && step instanceof String name) {
            Map<String, Property> members = new TreeMap<>(group.members().byName());
            members.compute(name, (key, old) -> after.orElse(null));
            return new Property.Group(group.type(), new PropertySet(members));
        }
        if (holder instanceof Property.Sequence list
                && step instanceof Integer number
                && number <= list.items().size()) {
            List<Property> items = new ArrayList<>(list.items());
            items.subList(number, Math.min(items.size(), number + 1)).clear();
            after.ifPresent(item -> items.add(number, item));
            return new Property.Sequence(items);
        }
        return holder;
    }

    private static Optional<Property> memberOf(Property holder, Object step) {
        if (holder instanceof Property.Group group && step instanceof String name) {
            return Optional.ofNullable(group.members().get(name));
        }
        return holder instanceof Property.Sequence list
                        && step instanceof Integer number
                        && number >= 0
                        && number < list.items().size()
                ? Optional.of(list.items().get(number))
                : Optional.empty();
    }
}
