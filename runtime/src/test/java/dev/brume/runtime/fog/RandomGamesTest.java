package dev.brume.runtime.fog;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.grid.FogLayers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Properties that hold through seeded sequences of every operation. */
class RandomGamesTest {
    private static final int GAMES = Integer.getInteger("brume.fogGames", 12);

    @Test
    void theIncrementalStateEqualsARecomputationThroughSavesAndRestores() {
        for (int seed = 0; seed < GAMES * 2; seed++) {
            RandomGame game = new RandomGame(seed);
            byte[] save = game.fog.save();
            LiteralFog saved = game.literal.copy();
            for (int step = 0; step < 40; step++) {
                game.play();
                if (game.random.nextInt(12) == 0) {
                    save = game.fog.save();
                    saved = game.literal.copy();
                } else if (game.random.nextInt(15) == 0) {
                    game.fog.restore(save);
                    game.literal = saved.copy();
                    game.play();
                }
                game.update();
                assertMatchesOracle(game, "game " + seed + ", step " + step);
            }
        }
    }

    @Test
    void aRestoredFogHasTheSameHashAndBytesAndCarriesOnAlike() {
        for (int seed = 100; seed < 100 + GAMES; seed++) {
            RandomGame game = new RandomGame(seed);
            Set<Long> hashes = new HashSet<>();
            for (int step = 0; step < 25; step++) {
                game.play();
                game.fog
                        .track(step % 5, game.random.nextInt(40), game.random.nextInt(40))
                        .setReach(step % 3);
                game.fog.update();
                hashes.add(game.fog.stateHash());
            }
            FogOfWar loaded = game.freshFog();
            loaded.restore(game.fog.save());
            assertThat(hashes).hasSize(25);
            assertThat(loaded.stateHash()).isEqualTo(game.fog.stateHash());
            for (Viewer viewer : game.viewers) {
                Viewer twin = loaded.team(viewer.team().index()).addViewer(viewer.x(), viewer.y(), viewer.radius());
                twin.setLift(viewer.lift());
                twin.setFlying(viewer.flying());
                twin.setCone(viewer.facing(), viewer.spread());
            }
            for (int step = 0; step < 6; step++) {
                game.fog.update();
                loaded.update();
                assertThat(loaded.stateHash()).isEqualTo(game.fog.stateHash());
                assertThat(loaded.save()).isEqualTo(game.fog.save());
            }
        }
    }

    @Test
    void appliedDeltasEqualTheSource() {
        for (int seed = 200; seed < 200 + GAMES; seed++) {
            RandomGame game = new RandomGame(seed);
            FogOfWar replay = game.freshFog();
            FogOfWar client = game.freshFog();
            int replayTick = 0;
            int clientTick = 0;
            for (int step = 0; step < 40; step++) {
                game.play();
                game.fog.update();
                if (game.random.nextInt(4) == 0) {
                    game.play();
                }
                if (game.random.nextBoolean()) {
                    replayTick = replay.applyDelta(game.fog.deltaSince(replayTick));
                    replay.update();
                    for (int team = 0; team < RandomGame.TEAMS; team++) {
                        assertSameGrids(replay.team(team), game.fog.team(team));
                    }
                    for (String name : game.literal.beneath.keySet()) {
                        assertThat(replay.layer(name)).as(name).isEqualTo(game.fog.layer(name));
                    }
                }
                if (game.random.nextInt(3) == 0) {
                    // An acknowledgement may be late, so that the delta repeats what the client has.
                    clientTick = client.applyDelta(game.fog.team(1).deltaSince(Math.max(0, clientTick - step % 3)));
                    assertSameGrids(client.team(1), game.fog.team(1));
                    assertThat(client.team(0).visible().count()).isZero();
                }
            }
        }
    }

    @Test
    void trackedObjectsReportExactlyWhatTheGridsShow() {
        int events = 0;
        for (int seed = 300; seed < 300 + GAMES; seed++) {
            RandomGame game = new RandomGame(seed);
            FogOfWar fog = game.fog;
            List<String> heard = new ArrayList<>();
            fog.setSightListener((team, object, inSight) -> heard.add(object.id() + " " + team + " " + inSight));
            Map<String, List<Integer>> lastSeen = new HashMap<>();
            int[] reach = game.random.ints(12, 0, 4).map(i -> i * i).toArray();
            for (int step = 0; step < 40; step++) {
                game.play();
                for (int id = 0; id < 12; id++) {
                    if (step > 0 && game.random.nextInt(20) == 0) {
                        fog.tracked(id).orElseThrow().remove();
                        String prefix = id + " ";
                        lastSeen.keySet().removeIf(key -> key.startsWith(prefix));
                    }
                    if (fog.tracked(id).isEmpty() || game.random.nextInt(6) == 0) {
                        fog.track(id, game.random.nextInt(-5, fog.width() + 5), game.random.nextInt(fog.height()))
                                .setReach(reach[id]);
                    }
                }
                heard.clear();
                fog.update();
                assertThat(heard).isEqualTo(expectedEvents(fog, reach, lastSeen));
                events += heard.size();
            }
        }
        assertThat(events).isGreaterThan(500);
    }

    @Test
    void theChangedBlocksAreThoseThatDiffer() {
        RandomGame game = new RandomGame(400);
        Team team = game.fog.team(0);
        game.fog.update();
        for (int step = 0; step < 30; step++) {
            var before = team.visible().copy();
            game.viewers.get(0).moveTo(step * 3, step);
            game.fog.update();
            Set<List<Integer>> listed = new HashSet<>();
            team.forEachChangedBlock((x, y) -> listed.add(List.of(x, y)));
            Set<List<Integer>> differing = new HashSet<>();
            game.literal.cells((x, y) -> before.get(x, y) != team.isVisible(x, y)).stream()
                    .forEach(i -> differing.add(List.of(i % before.width() / 8, i / before.width() / 8)));
            assertThat(listed).isEqualTo(differing);
        }
    }

    /** Lockstep games on different machines and JDKs rely on this number. */
    @Test
    void theStateHashOfAKnownGameNeverChanges() {
        RandomGame game = new RandomGame(500);
        for (int step = 0; step < 200; step++) {
            game.play();
            game.fog.update();
        }
        assertThat(game.fog.stateHash()).isEqualTo(-6415103066702379944L);
    }

    private static List<String> expectedEvents(FogOfWar fog, int[] reach, Map<String, List<Integer>> lastSeen) {
        List<String> events = new ArrayList<>();
        for (int id = 0; id < reach.length; id++) {
            TrackedObject object = fog.tracked(id).orElseThrow();
            for (int index = 0; index < fog.teamCount(); index++) {
                Team team = fog.team(index);
                boolean inSight = false;
                for (int y = object.y() - reach[id]; y <= object.y() + reach[id]; y++) {
                    for (int x = object.x() - reach[id]; x <= object.x() + reach[id]; x++) {
                        inSight |= team.isVisible(x, y);
                    }
                }
                String key = id + " " + team;
                if (inSight != (lastSeen.containsKey(key) && lastSeen.get(key).get(2) == fog.tick() - 1)) {
                    events.add(key + " " + inSight);
                }
                if (inSight) {
                    lastSeen.put(key, List.of(object.x(), object.y(), fog.tick()));
                }
                assertThat(object.isSeenBy(team)).isEqualTo(inSight);
                assertThat(
                                object.wasEverSeenBy(team)
                                        ? List.of(
                                                object.lastSeenX(team),
                                                object.lastSeenY(team),
                                                object.lastSeenTick(team))
                                        : null)
                        .isEqualTo(lastSeen.get(key));
            }
        }
        return events;
    }

    private static void assertMatchesOracle(RandomGame game, String when) {
        LiteralFog literal = game.literal;
        FogLayers layers = literal.layers();
        for (String name : layers.names()) {
            assertThat(game.fog.layer(name)).as("%s: %s", when, name).isEqualTo(layers.layer(name));
        }
        for (int index = 0; index < RandomGame.TEAMS; index++) {
            Team team = game.fog.team(index);
            BitSet explored = literal.explored.get(index);
            assertThat(literal.cells(team::isVisible)).as("%s: visible", when).isEqualTo(literal.visible.get(index));
            assertThat(literal.cells(team::isExplored)).as("%s: explored", when).isEqualTo(explored);
            long explorable = (long) literal.width * literal.height
                    - layers.layer(FogLayers.SHROUDED).count();
            assertThat(team.exploredShare()).isEqualTo((double) explored.cardinality() / explorable);
        }
    }

    private static void assertSameGrids(Team actual, Team expected) {
        assertThat(actual.visible()).isEqualTo(expected.visible());
        assertThat(actual.explored()).isEqualTo(expected.explored());
    }
}
