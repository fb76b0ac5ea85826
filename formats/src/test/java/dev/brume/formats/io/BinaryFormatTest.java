package dev.brume.formats.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BinaryFormatTest {
    private static final BinaryFormat FORMAT = new BinaryFormat("TEST", 3, "test file");

    @Test
    void theEnvelopeIsMagicVersionCompressionLengthBodyAndChecksum() {
        byte[] file = FORMAT.write(new BinaryWriter().putShort(0x0102), false);

        assertThat(file)
                .isEqualTo(Damage.resealed(
                        HexFormat.of().parseHex("54455354" + "0300" + "0000" + "02000000" + "0201" + "00000000")));
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void valuesReadBackAndDamageGetsAClearError(boolean compress) {
        BinaryWriter body = new BinaryWriter(1)
                .putByte(200)
                .putShort(60_000)
                .putDouble(0.1)
                .putString("森")
                .putInt(2)
                .putLong(-1)
                .putLong(5);
        byte[] file = FORMAT.write(body, compress);

        assertThat(read("a", file)).containsExactly(200, 60_000, 0.1, "森", new long[] {-1, 5});
        Damage.assertHandled(file, BinaryFormatTest::read);
    }

    @Test
    void anOlderVersionIsReadAndToldToTheDecoder() {
        byte[] file = new BinaryFormat("TEST", 2, "test file").write(new BinaryWriter(), true);

        assertThat(FORMAT.read("a", file, BinaryReader::version)).isEqualTo(2);
    }

    @Test
    void aClaimedSizeIsCheckedBeforeAnythingIsAllocated() {
        byte[] file = FORMAT.write(new BinaryWriter().putInt(Integer.MAX_VALUE), true);
        byte[] boastful = Damage.patched(file, 8, 0, 0, 0, 0x7f);

        assertThatThrownBy(() -> FORMAT.read("a", file, in -> in.getLongs(in.getInt())))
                .hasMessageStartingWith("a: ends too soon");
        assertThatThrownBy(() -> FORMAT.read("a", boastful, BinaryReader::getInt))
                .hasMessage("a: holds 4 bytes where it promises 2130706432");
        assertThatThrownBy(() -> FORMAT.read("a", file, 3, BinaryReader::getInt))
                .hasMessage("a: the body's length is 4, but must be from 0 to 3");
    }

    private static List<Object> read(String name, byte[] file) {
        return FORMAT.read(
                name,
                file,
                in -> List.of(in.getByte(), in.getShort(), in.getDouble(), in.getString(), in.getLongs(in.getInt())));
    }
}
