package dev.brume.runtime.fog;

import dev.brume.formats.grid.Blocks;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.grid.MutableBitGrid;
import dev.brume.formats.prop.Footprint;
import dev.brume.runtime.sight.RandomMaps;
import dev.brume.runtime.sight.Viewpoint;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Plays a seeded sequence of every operation on a {@link FogOfWar}, and the same on its oracle. */
final class RandomGame {
    static final int TEAMS = 3;

    final Random random;
    final FogOfWar fog;
    final List<Viewer> viewers = new ArrayList<>();
    LiteralFog literal;

    private final int width;
    private final int height;
    private final Map<String, MutableBitGrid> grids;
    private final int wallTiers;

    private record Shape(Region region, BitSet cells) {}

    RandomGame(long seed) {
        random = new Random(seed * 7919);
        width = 20 + random.nextInt(120);
        height = 20 + random.nextInt(70);
        wallTiers = 1 + random.nextInt(2);
        grids = RandomMaps.grids(random, width, height);
        fog = freshFog();
        literal = new LiteralFog(width, height, wallTiers, grids, TEAMS);
        for (int i = 0; i < 4; i++) {
            addViewer(fog.team(i % TEAMS));
        }
    }

    FogOfWar freshFog() {
        return new FogOfWar(FogLayers.of(width, height, grids), RandomMaps.settings(wallTiers), TEAMS);
    }

    /** Changes a few things without updating. */
    void play() {
        for (int left = random.nextInt(7); left > 0; left--) {
            Team team = fog.team(random.nextInt(TEAMS));
            switch (random.nextInt(9)) {
                case 0, 1, 2 -> changeViewer(team);
                case 3, 4 -> changeCells();
                case 5 -> changeFootprint(random.nextInt(4));
                case 6 -> changeAlliance(team, fog.team((team.index() + 1 + random.nextInt(TEAMS - 1)) % TEAMS));
                default -> script(team, shape());
            }
        }
    }

    void update() {
        fog.update();
        literal.update(viewers);
    }

    private void addViewer(Team team) {
        viewers.add(team.addViewer(random.nextInt(width), random.nextInt(height), random.nextInt(30)));
    }

    private void changeViewer(Team team) {
        if (viewers.size() < 3) {
            addViewer(team);
        }
        Viewer viewer = viewers.get(random.nextInt(viewers.size()));
        Viewpoint eye = RandomMaps.eye(random, width, height, 70);
        switch (random.nextInt(11)) {
            case 0 -> addViewer(team);
            case 1 -> viewers.remove(random.nextInt(viewers.size())).remove();
            case 2 -> viewer.setRadius(eye.radius());
            case 3 -> viewer.setLift(eye.lift());
            case 4 -> viewer.setFlying(eye.flying());
            case 5 -> viewer.setCone(eye.facing(), eye.spread());
            case 6 -> viewer.moveToWorld(eye.x() * 0.5 + 0.1, eye.y() * 0.5 + 0.4);
            default -> viewer.moveTo(viewer.x() + random.nextInt(-2, 3), viewer.y() + random.nextInt(-2, 3));
        }
    }

    private void changeCells() {
        List<String> names = List.copyOf(grids.keySet());
        String layer = random.nextInt(3) == 0 ? FogLayers.COVER : names.get(random.nextInt(names.size()));
        int x = random.nextInt(width);
        int y = random.nextInt(height);
        switch (random.nextInt(3)) {
            case 0 -> {
                boolean value = !literal.beneath.get(layer).get(x, y);
                fog.setCell(layer, x, y, value);
                literal.setCell(layer, x, y, value);
            }
            case 1 -> {
                int tier = random.nextInt(-8, 8);
                fog.setTier(x, y, tier);
                for (int bit = 0; bit < 4; bit++) {
                    literal.setCell("tier." + bit, x, y, (tier >> bit & 1) != 0);
                }
            }
            default -> {
                long cells = new long[] {0, -1L, random.nextLong()}[random.nextInt(3)];
                fog.replaceBlock(layer, x >> 3, y >> 3, cells);
                for (int row = y & ~7; row < Math.min(height, (y | 7) + 1); row++) {
                    for (int column = x & ~7; column < Math.min(width, (x | 7) + 1); column++) {
                        literal.setCell(layer, column, row, (cells & Blocks.bit(column, row)) != 0);
                    }
                }
            }
        }
    }

    private void changeFootprint(long id) {
        if (!literal.footprints.containsKey(id) || random.nextInt(4) == 0) {
            // Few places, so that footprints overlap.
            int x = random.nextInt(2);
            int y = random.nextInt(2);
            Footprint footprint = new Footprint(List.of(footprintBlock(x, y), footprintBlock(x + 1, y)));
            fog.setFootprint(id, footprint);
            literal.footprints.put(id, footprint);
        } else if (random.nextInt(5) == 0) {
            fog.removeFootprint(id);
            literal.footprints.remove(id);
            literal.switchedOff.remove(id);
        } else {
            fog.setFootprintOn(id, !fog.isFootprintOn(id));
            if (!literal.switchedOff.remove(id)) {
                literal.switchedOff.add(id);
            }
        }
    }

    private Footprint.Block footprintBlock(int x, int y) {
        long[] cells = random.longs(3).toArray();
        return new Footprint.Block(x, y, cells[0] & cells[1], cells[1], cells[0] & cells[2]);
    }

    private void changeAlliance(Team from, Team to) {
        boolean share = random.nextBoolean();
        List<List<Integer>> pairs = new ArrayList<>(List.of(List.of(from.index(), to.index())));
        if (random.nextBoolean()) {
            from.shareVisionWith(to, share);
        } else {
            fog.setAllied(from, to, share);
            pairs.add(List.of(to.index(), from.index()));
        }
        pairs.forEach(share ? literal.sharesWith::add : literal.sharesWith::remove);
    }

    private void script(Team team, Shape shape) {
        int index = team.index();
        int ticks = 1 + random.nextInt(5);
        switch (random.nextInt(10)) {
            case 0 -> {
                team.reveal(shape.region);
                literal.scripts.add(new LiteralFog.Script(index, false, Integer.MAX_VALUE, shape.cells));
            }
            case 1, 2 -> {
                team.reveal(shape.region, ticks);
                literal.scripts.add(new LiteralFog.Script(index, false, literal.tick + ticks, shape.cells));
            }
            case 3 -> {
                team.blackOut(shape.region, ticks);
                literal.scripts.add(new LiteralFog.Script(index, true, literal.tick + ticks, shape.cells));
            }
            case 4, 5 -> {
                team.hide(shape.region);
                literal.scripts.stream()
                        .filter(script -> script.team() == index && !script.blacksOut())
                        .forEach(script -> script.cells().andNot(shape.cells));
            }
            case 6 -> {
                team.explore(shape.region);
                literal.explore(index, shape.cells);
            }
            case 7 -> {
                team.resetExplored();
                literal.explored.get(index).clear();
                literal.explore(index, literal.cells(literal.beneath.get(FogLayers.REVEALED)::get));
            }
            default -> {
                team.forget(shape.region);
                literal.explored.get(index).andNot(shape.cells);
            }
        }
    }

    private Shape shape() {
        int x = random.nextInt(-20, width + 20);
        int y = random.nextInt(-20, height + 20);
        int a = random.nextInt(80);
        int b = random.nextInt(40);
        int[] corners = random.ints(2L * random.nextInt(3, 8), -10, width + 10).toArray();
        return switch (random.nextInt(10)) {
            case 0 -> new Shape(Region.wholeMap(), literal.cells((cx, cy) -> true));
            case 1 -> new Shape(Region.area("keep"), literal.cells(literal.beneath.get("area:keep")::get));
            case 2, 3 -> new Shape(Region.polygon(corners), literal.cells((cx, cy) -> isInside(corners, cx, cy)));
            case 4, 5 ->
                new Shape(
                        Region.rectangle(x, y, a, b),
                        literal.cells((cx, cy) -> cx >= x && cx < x + a && cy >= y && cy < y + b));
            default ->
                new Shape(
                        Region.disc(x, y, a),
                        literal.cells((cx, cy) -> (cx - x) * (cx - x) + (cy - y) * (cy - y) <= a * a + a));
        };
    }

    private static boolean isInside(int[] corners, int x, int y) {
        boolean inside = false;
        for (int i = 0; i < corners.length; i += 2) {
            double x0 = corners[i];
            double y0 = corners[i + 1];
            double x1 = corners[(i + 2) % corners.length];
            double y1 = corners[(i + 3) % corners.length];
            if ((y0 < y + 0.5) != (y1 < y + 0.5) && x0 + (y + 0.5 - y0) * (x1 - x0) / (y1 - y0) <= x + 0.5) {
                inside = !inside;
            }
        }
        return inside;
    }
}
