package dev.brume.editor.ui.analysis;

import com.formdev.flatlaf.util.UIScale;
import dev.brume.editor.tool.navigate.Navigation;
import dev.brume.editor.ui.analysis.Rows.Row;
import dev.brume.editor.ui.kit.ThemedIcon;
import dev.brume.editor.ui.kit.Widgets;
import dev.brume.editor.workspace.Workspace;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.volume.Aabb;
import dev.brume.formats.volume.Vec3;
import dev.brume.pipeline.analysis.Finding;
import dev.brume.pipeline.analysis.Rule;
import dev.brume.pipeline.analysis.Severity;
import dev.brume.pipeline.analysis.Spot;
import dev.brume.pipeline.analysis.Words;
import dev.brume.pipeline.map.MapSnapshot;
import java.awt.Component;
import java.awt.Font;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.Map;
import javax.swing.Icon;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JToolTip;
import javax.swing.ListSelectionModel;
import javax.swing.UIManager;
import javax.swing.border.EmptyBorder;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.materialdesign2.MaterialDesignC;

/** The findings by rule. A click on one goes there, and a click on its "Fix" mends it. */
@SuppressWarnings("ReferenceEquality") // A snapshot that did not change is the very same object.
final class ProblemList extends JList<Row> {
    private static final int FIX_WIDTH = 50;
    private static final double FRAMED_TILES = 5;

    private final Workspace workspace;
    private final Rows rows = new Rows();
    private final JPanel cell = new JPanel(new MigLayout("insets 0 6 0 8, fill, hidemode 3"));
    private final JLabel text = Widgets.label("");
    private final JLabel fix = Widgets.label("");
    private final Icon open = new ThemedIcon(MaterialDesignC.CHEVRON_DOWN, 16);
    private final Icon shut = new ThemedIcon(MaterialDesignC.CHEVRON_RIGHT, 16);

    /** The map of which the findings are known to hold: the one analysed, or that one after some fixes. */
    private @Nullable MapSnapshot basis;

    ProblemList(Workspace workspace) {
        this.workspace = workspace;
        setName("Problems");
        setModel(rows);
        setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        setFocusable(false);
        setFixedCellHeight(UIScale.scale(22));
        setFixedCellWidth(1);
        cell.add(text, "push, grow, wmin 0");
        cell.add(fix);
        setCellRenderer((list, row, index, selected, focused) -> render(row, selected));
        addMouseListener(new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
                int index = locationToIndex(event.getPoint());
                if (event.getButton() == MouseEvent.BUTTON1
                        && index >= 0
                        && getCellBounds(index, index).contains(event.getPoint())) {
                    act(rows.getElementAt(index), event.getX() > getWidth() - UIScale.scale(FIX_WIDTH));
                }
            }
        });
    }

    void present(Analyser.@Nullable Result result) {
        basis = result == null ? null : result.map();
        clearSelection();
        rows.show(result == null ? Map.of() : result.report().places());
    }

    @Override
    public JToolTip createToolTip() {
        return Widgets.plainText(super.createToolTip());
    }

    private boolean canFix(Rule rule) {
        return Fixes.exists(rule) && basis == workspace.map();
    }

    private Component render(Row row, boolean selected) {
        Finding first = row.places().get(0).get(0);
        int more = row.places().get(0).size() - 1;
        String message = row.rule() == Rule.SIGHT_LEAK && first.spot() != null
                ? "At " + first.spot().cellX() + ", " + first.spot().cellY()
                        + (more == 0 ? "" : " and " + Words.number(more) + " more")
                : first.message();
        text.setText(
                row.heading()
                        ? row.rule().id() + " (" + Words.number(row.places().size()) + ")"
                        : message);
        text.setIcon(row.heading() ? row.folded() ? shut : open : null);
        text.setBorder(new EmptyBorder(0, row.heading() ? 0 : UIScale.scale(20), 0, 0));
        text.setFont(row.heading() ? getFont().deriveFont(Font.BOLD) : getFont());
        text.setForeground(
                selected
                        ? getSelectionForeground()
                        : row.heading() && row.rule().severity() == Severity.ERROR
                                ? UIManager.getColor("Actions.Red")
                                : getForeground());
        fix.setText(row.heading() ? "Fix all" : "Fix");
        fix.setVisible(Fixes.exists(row.rule()));
        fix.setEnabled(canFix(row.rule()));
        fix.setForeground(selected ? getSelectionForeground() : UIManager.getColor("Component.linkColor"));
        cell.setBackground(selected ? getSelectionBackground() : getBackground());
        cell.setToolTipText(row.heading() ? row.rule().advice() : "Found: " + first.message());
        return cell;
    }

    private void act(Row row, boolean onFix) {
        if (onFix && canFix(row.rule())) {
            fix(row);
        } else if (row.heading()) {
            rows.toggle(row.rule());
        } else {
            goTo(row.places().get(0).get(0));
        }
    }

    private void fix(Row row) {
        List<Finding> fixed = row.findings();
        if (row.rule() == Rule.SIGHT_LEAK) {
            List<Finding> leaks = fixed;
            workspace.document().apply("Close sight leaks", map -> Fixes.closeLeaks(map, leaks, workspace.symmetry()));
        } else {
            List<Finding> piles =
                    Fixes.withTwins(workspace.map(), fixed, rows.findingsOf(row.rule()), workspace.symmetry());
            workspace.document().apply("Delete duplicate props", map -> Fixes.deleteCopies(map, piles));
            fixed = piles;
        }
        basis = workspace.map();
        clearSelection();
        rows.remove(row.rule(), fixed);
    }

    private void goTo(Finding finding) {
        Spot spot = finding.spot();
        if (spot != null) {
            double y = workspace.preview().level().ground().heightAt(spot.x(), spot.z());
            double half = FRAMED_TILES * workspace.map().settings().tileSize();
            new Navigation(workspace)
                    .frame(new Aabb(
                            new Vec3(spot.x() - half, y, spot.z() - half),
                            new Vec3(spot.x() + half, y, spot.z() + half)));
        }
        if (basis == workspace.map()
                && !(finding.props().isEmpty() && finding.markers().isEmpty())) {
            workspace.selection().set(finding.props(), finding.markers());
        }
        if (finding.rule() == Rule.SIGHT_LEAK) {
            workspace.showOverlay(FogLayers.OPAQUE, true);
        }
    }
}
