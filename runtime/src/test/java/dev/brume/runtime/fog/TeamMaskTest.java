package dev.brume.runtime.fog;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.brume.formats.grid.FogLayers;
import dev.brume.runtime.mask.FogMask;
import dev.brume.runtime.sight.RandomMaps;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

class TeamMaskTest {
    private final FogOfWar fog = new FogOfWar(FogLayers.of(1000, 600, Map.of()), RandomMaps.settings(1), 1);
    private final Team team = fog.team(0);
    private final FogMask mask = team.mask(256, 128);
    private final Texture texture = new Texture(mask).flushed(mask, 0);

    @Test
    void aMaskEqualsAFullRedrawThroughPansJumpsZoomsResizesAndFades() {
        for (int seed = 0; seed < 40; seed++) {
            RandomGame game = new RandomGame(seed);
            Random random = game.random;
            Team side = game.fog.team(0);
            FogMask view = side.mask(1 + random.nextInt(90), 1 + random.nextInt(90));
            Texture shown = new Texture(view);
            byte[] save = game.fog.save();
            for (int step = 0; step < 80; step++) {
                game.play();
                if (random.nextInt(5) > 0) {
                    game.fog.update();
                }
                switch (random.nextInt(16)) {
                    case 0 -> view.scrollTo(random.nextInt(-80, 140), random.nextInt(-60, 90));
                    case 1 -> view.setCellsPerPixel(1 << (random.nextInt(8) * random.nextInt(2)));
                    case 2 -> view.resize(1 + random.nextInt(90), 1 + random.nextInt(90));
                    case 3 -> view.setFadeSeconds(random.nextInt(2));
                    case 4 ->
                        view.show(
                                random.nextInt(-9, 30),
                                random.nextInt(-9, 30),
                                random.nextInt(150),
                                random.nextInt(90));
                    case 5 -> game.fog.restore(save);
                    case 6, 7, 8 -> {}
                    default ->
                        view.scrollTo(view.left() + random.nextInt(-11, 12), view.top() + random.nextInt(-11, 12));
                }
                shown = shown.width == view.width() && shown.height == view.height() ? shown : new Texture(view);
                shown.flushed(view, 0.3);
                if (view.isFading() && random.nextBoolean()) {
                    continue;
                }
                shown.flushed(view, 1);
                assertThat(view.isFading()).isFalse();
                assertThat(shown.pixels).as("game %d, step %d", seed, step).isEqualTo(Texture.redrawn(view, side));
            }
        }
    }

    @Test
    void aPanUploadsOnlyTheStripThatCameIntoViewAndRestUploadsNothing() {
        mask.scrollTo(4, 0);
        assertThat(texture.flushed(mask, 0).uploaded).isEqualTo(4 * 128);
        mask.scrollTo(1, -2);
        assertThat(texture.flushed(mask, 0).uploaded).isEqualTo(3 * 128 + 2 * 253);
        team.addViewer(700, 500, 16);
        fog.update();
        assertThat(texture.flushed(mask, 0).calls).isZero();
    }

    @Test
    void changesAreMergedIntoAFewRectangles() {
        team.addViewer(30, 30, 16);
        team.addViewer(200, 90, 16);
        fog.update();
        assertThat(texture.flushed(mask, 0).calls).isEqualTo(2);
        assertThat(texture.uploaded).isLessThanOrEqualTo(2 * 40 * 40);
        new Random(1).ints(300, 0, 256 * 128).forEach(i -> team.addViewer(i % 256, i / 256, 0));
        fog.update();
        assertThat(texture.flushed(mask, 0).calls).isBetween(1, 8);
    }

    @Test
    void aFadeTakesItsTimeAndUploadsOnlyWhileItLasts() {
        mask.setFadeSeconds(1);
        team.addViewer(30, 30, 5);
        fog.update();
        assertThat(texture.flushed(mask, 60).at(30, 30)).isZero();
        assertThat(mask.isFading()).isTrue();
        for (int frame = 0; frame < 512; frame++) {
            texture.flushed(mask, 1.0 / 1024);
        }
        assertThat(texture.at(30, 30)).isEqualTo(127);
        assertThat(texture.flushed(mask, 0.5).at(30, 30)).isEqualTo(FogMask.VISIBLE);
        assertThat(mask.isFading()).isFalse();
        assertThat(texture.flushed(mask, 0.5).calls).isZero();
    }

    @Test
    void aMinimapHoldsTheWholeMapFromItsFirstPixel() {
        team.reveal(Region.rectangle(996, 596, 4, 4));
        fog.update();
        mask.showWholeMap();
        assertThat(mask.cellsPerPixel()).isEqualTo(8);
        assertThat(texture.flushed(mask, 0).at(124, 74)).isEqualTo(64);
        assertThat(mask.uvBounds(new float[4])).containsExactly(0, 0, 125 / 256f, 75 / 128f);
    }

    @Test
    void theUvTransformFindsACellsPixelWithinTheBounds() {
        team.reveal(Region.rectangle(900, 450, 2, 2));
        fog.update();
        mask.setCellsPerPixel(2);
        mask.scrollTo(701, 300);
        float[] transform = mask.uvTransform(new float[4]);
        float[] bounds = mask.uvBounds(new float[4]);
        float u = 901 * 0.5f * transform[0] + transform[2];
        float v = 451 * 0.5f * transform[1] + transform[3];
        assertThat(texture.flushed(mask, 0).at((int) (u * 256) % 256, (int) (v * 128) % 128))
                .isEqualTo(FogMask.VISIBLE);
        assertThat(bounds[0]).isCloseTo(700 * 0.5f * transform[0] + transform[2], within(1e-6f));
        assertThat(bounds[2]).isCloseTo(1000 * 0.5f * transform[0] + transform[2], within(1e-6f));
        assertThat(v).isBetween(bounds[1], bounds[3]);
    }

    @Test
    void aFailedUploadOrALostContextIsMadeGoodByTheNextFlush() {
        team.addViewer(30, 30, 5);
        fog.update();
        assertThatIllegalStateException()
                .isThrownBy(() -> mask.flush((x, y, width, height, pixels) -> {
                    throw new IllegalStateException("no context");
                }));
        assertThat(texture.flushed(mask, 0).pixels).isEqualTo(Texture.redrawn(mask, team));
        mask.invalidate();
        assertThat(texture.flushed(mask, 0).uploaded).isEqualTo(256 * 128);
    }

    @Test
    void aViewAtTheEndsOfTheIntegersIsDark() {
        team.reveal(Region.wholeMap());
        fog.update();
        mask.scrollTo(Integer.MAX_VALUE, Integer.MIN_VALUE);
        assertThat(texture.flushed(mask, 0).pixels).containsOnly(0);
    }
}
