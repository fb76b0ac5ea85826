package dev.brume.runtime.fog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.FormatException;
import dev.brume.formats.grid.FogLayers;
import dev.brume.formats.io.BinaryFormat;
import dev.brume.formats.io.BinaryWriter;
import dev.brume.formats.io.Damage;
import dev.brume.formats.prop.Footprint;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;

class StoredFogTest {
    private final FogOfWar source = played();
    private final FogOfWar fog = new FogOfWar(Keep.level("keep"), 2);

    static FogOfWar played() {
        FogOfWar fog = new FogOfWar(Keep.level("keep"), 2);
        fog.team(0).addViewer(28, 20, 8);
        fog.team(0).shareVisionWith(fog.team(1), true);
        fog.team(1).reveal(Region.area("vault"));
        fog.team(1).reveal(Region.disc(70, 70, 5), 9);
        fog.team(0).blackOut(Region.rectangle(24, 16, 2, 2), 9);
        fog.setPropOn(0, false);
        fog.setFootprint(9, new Footprint(List.of(new Footprint.Block(1, 1, 1, 2, 4))));
        fog.setCell(FogLayers.COVER, 5, 5, true);
        fog.track(7, 30, 20);
        fog.update();
        return fog;
    }

    @Test
    void aSaveAndADeltaOfVersionOneStillOpen() throws IOException {
        fog.restore(resource("version-1.save"));
        assertThat(fog.stateHash()).isEqualTo(source.stateHash());
        assertThat(fog.tracked(7).orElseThrow().lastSeenX(fog.team(1))).isEqualTo(30);
        FogOfWar client = new FogOfWar(Keep.level("keep"), 2);
        assertThat(client.applyDelta(resource("version-1.delta"))).isEqualTo(1);
        assertThat(client.team(1).visible()).isEqualTo(source.team(1).visible());
        assertThat(client.isPropOn(0)).isFalse();
    }

    @Test
    void aSaveOfAnotherLevelSizeOrNumberOfTeamsIsRefused() {
        byte[] save = source.save();
        assertThatThrownBy(() -> new FogOfWar(Keep.level("moat"), 2).restore("slot1.sav", save))
                .hasMessage("slot1.sav: is of another level, with the id keep; this one's is moat");
        assertThatThrownBy(() -> new FogOfWar(64, 128, 2).restore(save))
                .hasMessageContaining("128x128 cells, but this one is 64x128");
        assertThatThrownBy(() -> new FogOfWar(Keep.level("keep"), 3).restore(save))
                .hasMessageContaining("2 teams");
        assertThatThrownBy(() -> fog.restore(Damage.patched(save, 4, 2))).hasMessageContaining("version 2");
        FogOfWar walled = new FogOfWar(
                Keep.level("keep").fog(), Keep.level("keep").manifest().settings(), 2);
        assertThatThrownBy(() -> new FogOfWar(128, 128, 2).restore(walled.save()))
                .hasMessageContaining("another level");
    }

    @Test
    void aDamagedSaveOrDeltaIsRefusedAndChangesNothing() {
        assertDamageHandled("BFSV", source.save(), (target, bytes) -> target.restore(bytes));
        assertDamageHandled("BFDL", source.deltaSince(0), (target, bytes) -> target.applyDelta(bytes));
    }

    @Test
    void aDeltaThatDoesNotFollowTheLastIsRefused() {
        byte[] first = source.deltaSince(0);
        byte[] save = source.save();
        source.update();
        byte[] second = source.deltaSince(1);
        source.update();
        assertThat(second.length).isLessThan(80);
        assertThatThrownBy(() -> fog.applyDelta(second)).hasMessageContaining("since tick 0");
        fog.applyDelta(first);
        assertThatThrownBy(() -> fog.applyDelta(source.deltaSince(2))).hasMessageContaining("is at tick 1");
        fog.applyDelta(source.deltaSince(1));
        assertThatThrownBy(() -> fog.applyDelta(second)).hasMessageContaining("is at tick 3");
        source.restore(save);
        source.update();
        source.update();
        assertThatThrownBy(() -> fog.applyDelta(source.deltaSince(3))).hasMessageContaining("since tick 0");
    }

    @Test
    void aTeamEitherFollowsDeltasOrHasViewers() {
        assertThatIllegalStateException().isThrownBy(() -> played().applyDelta(source.deltaSince(0)));
        fog.applyDelta(source.team(1).deltaSince(0));
        fog.team(0).addViewer(1, 1, 1);
        assertThatIllegalStateException().isThrownBy(() -> fog.team(1).addViewer(1, 1, 1));
    }

    /** Damages the body uncompressed, so that the damage reaches the fields. */
    private void assertDamageHandled(String magic, byte[] file, BiConsumer<FogOfWar, byte[]> reader) {
        BinaryFormat format = new BinaryFormat(magic, 1, "test");
        byte[] body = format.read("file", file, in -> in.getBytes(in.remaining()));
        Damage.assertHandled(format.write(new BinaryWriter().putBytes(body), false), (name, bytes) -> {
            long before = fog.stateHash();
            try {
                reader.accept(fog, bytes);
            } catch (FormatException e) {
                assertThat(fog.stateHash()).isEqualTo(before);
                throw new FormatException(name, e.getMessage(), e);
            }
            fog.update();
        });
    }

    private static byte[] resource(String name) throws IOException {
        try (InputStream in = StoredFogTest.class.getResourceAsStream(name)) {
            return in.readAllBytes();
        }
    }
}
