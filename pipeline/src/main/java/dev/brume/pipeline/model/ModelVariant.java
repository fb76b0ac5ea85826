package dev.brume.pipeline.model;

import dev.brume.pipeline.fit.Hull;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/** A model less the nodes left out, split into its frame and its door, flattened and fitted. Immutable. */
public final class ModelVariant {
    private static final int MOST_NAMES_SHOWN = 12;

    private final Model model;
    private final List<ModelPart> parts;
    private final List<String> warnings;

    ModelVariant(Model model, Set<String> omitNodes, Set<String> doorNodes) {
        this.model = model;
        boolean[] omitted = model.scene().within(omitNodes);
        boolean[] inDoor = model.scene().within(doorNodes);
        List<Piece> all = new ArrayList<>();
        List<Piece> frame = new ArrayList<>();
        List<Piece> door = new ArrayList<>();
        for (Piece piece : model.scene().pieces()) {
            if (!omitted[piece.node()]) {
                all.add(piece);
                (inDoor[piece.node()] ? door : frame).add(piece);
            }
        }
        List<String> lines = new ArrayList<>(model.warnings());
        warnOfUnknown(omitNodes, "to leave out", lines);
        warnOfUnknown(doorNodes, "to be a door", lines);
        if (all.isEmpty()) {
            lines.add(model.file() + ": every node is left out, so its props are not drawn");
            parts = List.of();
        } else if (frame.isEmpty() || door.isEmpty()) {
            PoseSweep sweep = new PoseSweep(model, all);
            Hull rest = sweep.atRest();
            parts = List.of(
                    new ModelPart(frame.isEmpty(), new Flattener(model).flatten(all), sweep.inEveryPose(rest), rest));
        } else {
            Hull whole = new PoseSweep(model, all).atRest();
            parts = List.of(part(model, false, frame, whole), part(model, true, door, whole));
        }
        warnings = List.copyOf(lines);
    }

    /** Returns the model that this is made from. */
    public Model model() {
        return model;
    }

    /** Returns the frame and then the door, leaving out either if nothing is in it. */
    public List<ModelPart> parts() {
        return parts;
    }

    /** Returns the model's warnings, and one for each node that the settings name but the model lacks. */
    public List<String> warnings() {
        return warnings;
    }

    private static ModelPart part(Model model, boolean door, List<Piece> pieces, Hull whole) {
        PoseSweep sweep = new PoseSweep(model, pieces);
        return new ModelPart(door, new Flattener(model).flatten(pieces), sweep.inEveryPose(sweep.atRest()), whole);
    }

    private void warnOfUnknown(Set<String> names, String purpose, List<String> lines) {
        List<String> known = names.isEmpty() ? List.of() : model.nodeNames();
        for (String name : new TreeSet<>(names)) {
            if (!known.contains(name)) {
                List<String> shown = known.stream()
                        .limit(MOST_NAMES_SHOWN)
                        .map(ModelFolder::quoted)
                        .toList();
                lines.add(model.file() + ": has no node " + ModelFolder.quoted(name) + " " + purpose + "; it has "
                        + (shown.isEmpty() ? "none with a name" : String.join(", ", shown))
                        + (known.size() > shown.size() ? " and more" : ""));
            }
        }
    }
}
