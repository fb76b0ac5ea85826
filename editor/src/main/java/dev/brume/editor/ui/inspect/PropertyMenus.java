package dev.brume.editor.ui.inspect;

import dev.brume.editor.inspect.PropertyPath;
import dev.brume.editor.ui.form.NamePrompt;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.property.Property;
import dev.brume.formats.property.PropertySet;
import dev.brume.pipeline.map.Ids;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuItem;
import javax.swing.JPopupMenu;

/** The menus that add, rename, reorder and remove custom properties. */
final class PropertyMenus {
    private static final int MOST_TARGETS = 300;

    private final Workspace workspace;
    private final JComponent owner;
    private final BiConsumer<String, UnaryOperator<PropertySet>> edit;

    PropertyMenus(Workspace workspace, JComponent owner, BiConsumer<String, UnaryOperator<PropertySet>> edit) {
        this.workspace = workspace;
        this.owner = owner;
        this.edit = edit;
    }

    /** Returns the kinds that can be added at the top of the set that is shown. */
    JPopupMenu adding(PropertySet shown) {
        JPopupMenu menu = new JPopupMenu();
        kindsToAdd(shown, PropertyPath.ROOT).forEach(menu::add);
        return menu;
    }

    /** Returns what can be done to one property of the set that is shown. */
    JPopupMenu of(PropertySet shown, PropertyPath path) {
        JPopupMenu menu = new JPopupMenu();
        Property value = path.in(shown).orElseThrow();
        if (value instanceof Property.Group || value instanceof Property.Sequence) {
            menu.add(submenu("Add", kindsToAdd(shown, path)));
        } else if (value instanceof Property.Reference) {
            menu.add(submenu("Point At", targets(path)));
        }
        if (path.last() instanceof Integer number) {
            menu.add(move("Move Up", shown, path, number - 1));
            menu.add(move("Move Down", shown, path, number + 1));
        } else {
            menu.add(item(
                    "Rename...",
                    () -> askName("Rename the property", path.last().toString(), shown, path.parent())
                            .ifPresent(name -> edit.accept("Rename property", set -> path.swap(set, name)))));
        }
        menu.add(item("Remove", () -> edit.accept("Remove property", path::remove)));
        return menu;
    }

    private List<JMenuItem> kindsToAdd(PropertySet shown, PropertyPath holder) {
        boolean isList = holder.in(shown).orElseThrow() instanceof Property.Sequence;
        List<JMenuItem> items = new ArrayList<>();
        for (PropertyKind kind : PropertyKind.values()) {
            items.add(item(kind.title(), () -> {
                if (isList) {
                    edit.accept("Add item", set -> holder.append(set, kind.initial()));
                } else {
                    askName("Add a property", "", shown, holder)
                            .ifPresent(name -> edit.accept(
                                    "Add property", set -> holder.child(name).add(set, kind.initial())));
                }
            }));
        }
        return items;
    }

    /** Lists the selected props, then the markers. */
    private List<JMenuItem> targets(PropertyPath path) {
        List<JMenuItem> items = new ArrayList<>();
        BiConsumer<String, String> offer = (name, id) -> items.add(item(
                name, () -> edit.accept("Change reference", set -> path.put(set, new Property.Reference(id)))));
        offer.accept("Nothing", "");
        workspace.selection().props().stream().limit(MOST_TARGETS).forEach(prop -> {
            String id = Ids.toText(prop.id());
            offer.accept(
                    "Selected prop "
                            + (prop.details().name().isEmpty()
                                    ? id
                                    : prop.details().name()),
                    id);
        });
        workspace.map().markers().stream()
                .limit(MOST_TARGETS)
                .forEach(marker -> offer.accept(marker.name().isEmpty() ? marker.id() : marker.name(), marker.id()));
        return items;
    }

    private JMenuItem move(String title, PropertySet shown, PropertyPath path, int to) {
        JMenuItem item = item(title, () -> edit.accept("Move item", set -> path.swap(set, to)));
        item.setEnabled(path.parent().child(to).in(shown).isPresent());
        return item;
    }

    private Optional<String> askName(String title, String current, PropertySet shown, PropertyPath holder) {
        List<Object> taken =
                new ArrayList<>(PropertyPath.stepsInto(holder.in(shown).orElseThrow()));
        taken.remove(current);
        return NamePrompt.ask(owner.getTopLevelAncestor(), title, current, Set.copyOf(taken));
    }

    private static JMenu submenu(String title, List<JMenuItem> items) {
        JMenu menu = new JMenu(title);
        items.forEach(menu::add);
        return menu;
    }

    private static JMenuItem item(String text, Runnable action) {
        JMenuItem item = Widgets.plainText(new JMenuItem());
        item.setText(text);
        item.addActionListener(event -> action.run());
        return item;
    }
}
