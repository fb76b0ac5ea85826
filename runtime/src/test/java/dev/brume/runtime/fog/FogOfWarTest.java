package dev.brume.runtime.fog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.prop.Footprint;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class FogOfWarTest {
    private final FogOfWar fog = new FogOfWar(Keep.level("keep"), 2);
    private final Team team = fog.team(0);

    @Test
    void aDoorRecastsOnlyTheViewersInRangeOfItAndUpdatesSolid() {
        team.addViewer(28, 20, 8);
        team.addViewer(23, 20, 8);
        team.addViewer(30, 22, 8).setFlying(true);
        fog.team(1).addViewer(90, 20, 60);
        fog.update();
        assertThat(fog.layer(FogLayers.SOLID).get(32, 20)).isTrue();
        fog.setPropOn(0, false);
        fog.update();
        assertThat(fog.recastCount()).isEqualTo(2);
        assertThat(fog.layer(FogLayers.SOLID).get(32, 20)).isFalse();
        assertThat(fog.team(1).isVisible(31, 20)).isTrue();
        fog.setCell(FogLayers.SOLID, 28, 21, true);
        fog.update();
        assertThat(fog.recastCount()).isZero();
    }

    @Test
    void joiningTwoPatchesOfCoverFarAwayChangesWhatAViewerInOneSees() {
        for (int x = 40; x < 120; x++) {
            fog.setCell(FogLayers.COVER, x, 50, true);
            fog.setCell(FogLayers.COVER, x, 52, true);
        }
        team.addViewer(40, 50, 3);
        fog.update();
        assertThat(team.isVisible(40, 52)).isFalse();
        fog.setCell(FogLayers.COVER, 119, 51, true);
        fog.update();
        assertThat(team.isVisible(40, 52)).isTrue();
    }

    @Test
    void aCellStaysVisibleUntilTheLastOfACrowdLeaves() {
        List<Viewer> crowd = new ArrayList<>();
        for (int i = 0; i < 4200; i++) {
            crowd.add(team.addViewer(10, 10, 2));
        }
        for (Viewer viewer : crowd) {
            fog.update();
            assertThat(team.visible().count()).isEqualTo(21);
            viewer.remove();
        }
        fog.update();
        assertThat(team.visible().count()).isZero();
    }

    @Test
    @Timeout(10)
    void tensOfThousandsOfOverlappingRevealsEndWithoutEachVisitingAllTheOthers() {
        for (int i = 0; i < 60_000; i++) {
            team.reveal(Region.disc(i % 128, i / 128 % 100, 5), 1 + i % 3);
        }
        team.reveal(Region.rectangle(60, 60, 9, 7), 4);
        for (int tick = 0; tick < 4; tick++) {
            fog.update();
        }
        assertThat(team.visible().count()).isEqualTo(63);
    }

    @Test
    void aClientThatIsAheadOfARestoredGameIsGivenTheWholeState() {
        Viewer scout = team.addViewer(10, 10, 5);
        fog.update();
        byte[] save = fog.save();
        scout.moveTo(10, 90);
        fog.update();
        fog.update();
        FogOfWar client = new FogOfWar(Keep.level("keep"), 2);
        int acknowledged = client.applyDelta(team.deltaSince(0));

        fog.restore(save);

        assertThat(client.applyDelta(team.deltaSince(acknowledged))).isEqualTo(1);
        assertThat(client.team(0).explored()).isEqualTo(team.explored());
    }

    @Test
    void aBuildingBlocksItsRectangleUntilItIsTornDown() {
        fog.setFootprint(1, Footprint.rectangle(61, 6, 12, 3, true, false));
        assertThat(fog.layer(FogLayers.OPAQUE).count()).isEqualTo(128 + 36);
        assertThat(fog.layer(FogLayers.OPAQUE).get(61, 6)).isTrue();
        assertThat(fog.layer(FogLayers.OPAQUE).get(72, 8)).isTrue();
        assertThat(fog.layer(FogLayers.SOLID).count()).isEqualTo(128);
        assertThat(fog.hasLineOfSight(65, 4, 65, 10)).isFalse();
        fog.removeFootprint(1);
        assertThat(fog.hasLineOfSight(65, 4, 65, 10)).isTrue();
    }

    @Test
    void coverAroundAWallHidesItButMakesItNoTaller() {
        fog.setCell(FogLayers.COVER, 32, 50, true);
        team.addViewerAtWorld(30.5, 50.5, 6).setLift(1);
        fog.update();
        assertThat(team.isVisible(32, 50)).isFalse();
        assertThat(team.isVisible(34, 50)).isTrue();
    }

    @Test
    void sixtyFourTeamsEachKeepTheirOwnFog() {
        FogOfWar many = new FogOfWar(200, 8, 64);
        many.team(63).addViewer(190, 4, 1);
        many.setAllied(many.team(63), many.team(31), true);
        TrackedObject unit = many.track(1, 190, 4);
        many.update();
        FogOfWar copy = new FogOfWar(200, 8, 64);
        copy.applyDelta(many.deltaSince(0));
        for (int i = 0; i < 64; i++) {
            assertThat(unit.isSeenBy(many.team(i))).isEqualTo(i == 31 || i == 63);
            assertThat(copy.team(i).visible()).isEqualTo(many.team(i).visible());
        }
    }

    @Test
    void eventsThatAFailingListenerMissedArriveAtTheNextUpdate() {
        List<Integer> heard = new ArrayList<>();
        fog.setSightListener((side, object, inSight) -> {
            heard.add(object.id());
            if (object.id() == 1) {
                fog.update();
            }
        });
        team.addViewer(10, 10, 5);
        fog.track(2, 10, 11);
        fog.track(1, 11, 10);
        assertThatIllegalStateException().isThrownBy(fog::update).withMessageContaining("listener");
        fog.update();
        assertThat(heard).containsExactly(1, 2);
    }

    @Test
    void everyKindOfStateChangesTheHash() {
        List<Runnable> changes = List.of(
                () -> fog.setPropOn(0, false),
                () -> fog.setCell(FogLayers.SOLID, 1, 1, true),
                () -> team.explore(Region.disc(5, 5, 1)),
                () -> team.reveal(Region.area("vault"), 5),
                () -> team.blackOut(Region.wholeMap(), 5),
                () -> team.shareVisionWith(fog.team(1), true),
                fog::update);
        for (Runnable change : changes) {
            long before = fog.stateHash();
            change.run();
            assertThat(fog.stateHash()).isNotEqualTo(before);
        }
    }

    @Test
    void wrongArgumentsThrowAtTheCallNamingTheValueAndChangeNothing() {
        Viewer viewer = team.addViewer(1, 1, 1);
        assertRefused("teams is 65", () -> new FogOfWar(8, 8, 65));
        assertRefused("16385", () -> new FogOfWar(16385, 8, 1));
        assertRefused("team is 2", () -> fog.team(2));
        assertRefused("radius is 256", () -> team.addViewer(0, 0, 256));
        assertRefused("radius is -1", () -> viewer.setRadius(-1));
        assertRefused("lift is 32", () -> viewer.setLift(32));
        assertRefused("spread is 0", () -> viewer.setCone(0, 0));
        assertRefused("worldZ is NaN", () -> viewer.moveToWorld(0, Double.NaN));
        assertRefused("x is 128", () -> fog.setCell(FogLayers.OPAQUE, 128, 0, true));
        assertRefused("\"opaqe\"", () -> fog.setCell("opaqe", 0, 0, true));
        assertRefused("blockY is 16", () -> fog.replaceBlock(FogLayers.COVER, 0, 16, 1));
        assertRefused("tier is 8", () -> fog.setTier(0, 0, 8));
        assertRefused("prop 5", () -> fog.setPropOn(5, true));
        assertRefused("\"crypt\"; the areas are [vault]", () -> team.reveal(Region.area("crypt")));
        assertRefused("ticks is 0", () -> team.reveal(Region.wholeMap(), 0));
        assertRefused("4 coordinates", () -> Region.polygon(0, 0, 1, 1));
        assertRefused("width is -1", () -> team.isAnyVisible(0, 0, -1, 1));
        assertRefused("another FogOfWar", () -> fog.setAllied(team, new FogOfWar(8, 8, 2).team(1), true));
        assertRefused("tick is 1", () -> fog.deltaSince(1));
        assertRefused("height is 0", () -> team.mask(8, 0));
        assertRefused("pixel is 3", () -> team.mask(8, 8).setCellsPerPixel(3));
        viewer.remove();
        assertThatIllegalStateException().isThrownBy(() -> viewer.moveTo(1, 1)).withMessageContaining("removed");
    }

    private void assertRefused(String naming, ThrowingCallable call) {
        long before = fog.stateHash();
        assertThatIllegalArgumentException().isThrownBy(call).withMessageContaining(naming);
        assertThat(fog.stateHash()).isEqualTo(before);
    }
}
