package dev.brume.editor.ui.tiles;

import dev.brume.editor.tool.Tool;
import dev.brume.editor.tool.terrain.TerrainChoice;
import dev.brume.editor.ui.Editor;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.util.Objects;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** Picks the ground that the terrain brush paints. */
final class TerrainPalette extends JPanel {
    private final Workspace workspace;
    private final TileArt art;
    private final GroundList grounds;
    private final CardLayout cards = new CardLayout();
    private @Nullable TerrainChoice shown;

    TerrainPalette(Editor editor, Tool brush) {
        workspace = editor.workspace();
        art = new TileArt(workspace);
        grounds = new GroundList("Terrains", art, 36, choice -> {
            workspace.choices().chooseTerrain(choice);
            editor.driver().select(brush);
        });
        JPanel full = new JPanel(new BorderLayout());
        full.add(
                Widgets.header("Paint with", editor.commands().button(TilesetCommands.EDIT_TERRAIN)),
                BorderLayout.NORTH);
        full.add(Widgets.scrolling(grounds), BorderLayout.CENTER);
        setLayout(cards);
        add(
                Buttons.emptyState(
                        "The terrain brush picks edge and corner tiles by itself. Mark which ground lies where on a tileset's tiles to use it.",
                        editor.commands().get(TilesetCommands.EDIT_TERRAIN)),
                "empty");
        add(full, "full");
        workspace.onChange(this::refresh);
    }

    private void refresh() {
        TerrainChoice chosen = workspace.choices().terrain();
        if (art.refresh() || !Objects.equals(chosen, shown)) {
            shown = chosen;
            grounds.display(TerrainChoice.allIn(workspace.map().tilesets()), chosen);
            cards.show(this, chosen == null ? "empty" : "full");
        }
    }
}
