package dev.brume.pipeline.mapfile;

import dev.brume.formats.json.JsonFields;
import dev.brume.formats.json.JsonInput;
import dev.brume.formats.json.JsonOutput;
import dev.brume.formats.json.JsonValue;
import dev.brume.pipeline.map.UnknownKeys;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Carries the keys that this version does not know from a load to a save. Each object's are kept under its address:
 * the keys that lead to it, with an id in place of a position in a list wherever there is one. So they follow a prop
 * that moves or a layer that changes its group, and go when their owner does.
 */
final class KeptKeys {
    /** The address of the document. */
    static final String ROOT = "";

    private final Map<String, String> byAddress;

    KeptKeys() {
        byAddress = new HashMap<>();
    }

    KeptKeys(UnknownKeys keys) {
        byAddress = keys.byOwner();
    }

    /** Returns the address of the item with this id in one of the document's lists. */
    static String addressOf(String list, String id) {
        return item(ROOT, list, id, 0);
    }

    /** Returns whether a decoded value, or any in it, has a key that was not asked for. */
    static boolean hasAny(JsonValue json) {
        for (JsonValue child : json.children()) {
            if ((json.isObject() && !child.isKnown()) || hasAny(child)) {
                return true;
            }
        }
        return false;
    }

    boolean isEmpty() {
        return byAddress.isEmpty();
    }

    UnknownKeys toUnknownKeys() {
        return new UnknownKeys(byAddress);
    }

    /** Keeps every key, in and below a decoded value, that was not asked for. */
    void collect(String address, JsonValue json) {
        if (json.isList()) {
            collectItems(address, "", json);
            return;
        }
        JsonFields unknown = new JsonFields();
        for (JsonValue member : json.children()) {
            if (!member.isKnown()) {
                unknown.put(member.key(), member.toWritable());
            } else if (member.isList()) {
                collectItems(address, member.key(), member);
            } else if (member.isObject()) {
                collect(member(address, member.key()), member);
            }
        }
        if (!unknown.members().isEmpty()) {
            byAddress.put(address, JsonOutput.oneLine(unknown).json());
        }
    }

    /** Puts the kept keys back, in and below a value that is about to be written. */
    void restore(String address, Object value) {
        if (value instanceof List<?> items) {
            restoreItems(address, "", items);
        } else if (value instanceof JsonFields fields) {
            fields.members().forEach((key, member) -> {
                if (member instanceof List<?> items) {
                    restoreItems(address, key, items);
                } else if (member instanceof JsonFields) {
                    restore(member(address, key), member);
                }
            });
            String kept = byAddress.get(address);
            if (kept != null) {
                for (JsonValue member : JsonInput.parse("unknown keys", kept).children()) {
                    fields.members().putIfAbsent(member.key(), member.toWritable());
                }
            }
        }
    }

    private void collectItems(String owner, String list, JsonValue items) {
        int index = 0;
        for (JsonValue item : items.children()) {
            String id = item.children().stream()
                    .filter(member -> member.isKnown() && member.key().equals("id"))
                    .map(JsonValue::asText)
                    .findFirst()
                    .orElse("");
            collect(item(owner, list, id, index++), item);
        }
    }

    private void restoreItems(String owner, String list, List<?> items) {
        int index = 0;
        for (Object item : items) {
            String id =
                    item instanceof JsonFields fields && fields.members().get("id") instanceof String text ? text : "";
            restore(item(owner, list, id, index++), item);
        }
    }

    private static String member(String owner, String key) {
        return owner + '\0' + key;
    }

    private static String item(String owner, String list, String id, int index) {
        if (id.isEmpty()) {
            return member(member(owner, list), "#" + index);
        }
        return member(member(list.equals("layers") ? ROOT : owner, list), "=" + id);
    }
}
