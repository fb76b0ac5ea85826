package dev.brume.formats.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.brume.formats.io.Damage;
import dev.brume.formats.level.SmallLevel;
import java.util.List;
import org.junit.jupiter.api.Test;

class MeshFileTest {
    private final byte[] file = MeshFile.write(SmallLevel.mesh());

    @Test
    void meshesReadBack() {
        for (Mesh mesh : List.of(SmallLevel.mesh(), new Mesh(new float[0], new int[0], List.of()))) {
            assertThat(MeshFile.read("a.mesh", MeshFile.write(mesh)))
                    .usingRecursiveComparison()
                    .isEqualTo(mesh);
        }
    }

    @Test
    void anIndexPastTheVerticesIsRefused() {
        int firstIndex = 24 + 4 * Mesh.STRIDE * Float.BYTES;

        assertThatThrownBy(() -> MeshFile.read("a.mesh", Damage.patched(file, firstIndex, 4)))
                .hasMessage("a.mesh: a vertex index is 4, but must be from 0 to 3");
    }

    @Test
    void damageGetsAClearError() {
        Damage.assertHandled(file, MeshFile::read);
    }
}
