package dev.brume.pipeline.model;

import static org.assertj.core.api.Assertions.assertThat;

import dev.brume.formats.TestFiles;
import dev.brume.formats.volume.Volumes;
import dev.brume.pipeline.fit.LiteralFit;
import dev.brume.pipeline.model.Track.Interpolation;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.joml.Matrix4d;
import org.joml.Quaterniond;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class AnimationVolumesTest {
    private static final String[] PATHS = {"translation", "rotation", "scale"};

    @TempDir
    Path folder;

    private final Random random = new Random(8);

    /** Keyframes at whole seconds, played as the glTF specification spells it out. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Curve(Interpolation interpolation, int width, double[] values) {
        double[] at(double time) {
            boolean spline = interpolation == Interpolation.CUBICSPLINE;
            int keys = values.length / width / (spline ? 3 : 1);
            int key = Math.min((int) time, keys - 2);
            double t = interpolation == Interpolation.STEP ? Math.floor(time - key) : time - key;
            if (width == 4 && !spline) {
                Quaterniond from = quaternion(values, key * 4);
                Quaterniond turn = new Quaterniond(from).conjugate().mul(quaternion(values, key * 4 + 4));
                double angle = 2 * Math.acos(Math.abs(turn.w)) * Math.signum(turn.w);
                from.rotateAxis(angle * t, turn.x, turn.y, turn.z);
                return new double[] {from.x, from.y, from.z, from.w};
            }
            double[] value = new double[width];
            for (int i = 0; i < width; i++) {
                value[i] = spline
                        ? (2 * t * t * t - 3 * t * t + 1) * values[(key * 3 + 1) * width + i]
                                + (t * t * t - 2 * t * t + t) * values[(key * 3 + 2) * width + i]
                                + (-2 * t * t * t + 3 * t * t) * values[(key * 3 + 4) * width + i]
                                + (t * t * t - t * t) * values[(key * 3 + 3) * width + i]
                        : (1 - t) * values[key * width + i] + t * values[(key + 1) * width + i];
            }
            return value;
        }
    }

    @ParameterizedTest
    @CsvSource({"STEP,1.001", "LINEAR,1.01", "CUBICSPLINE,1.05"})
    void morphedSkinOnAMovingArmIsHeldAtEveryMomentAndTightly(Interpolation interpolation, double slack)
            throws IOException {
        for (int trial = 0; trial < 8; trial++) {
            assertThat(loosenessOfRig(interpolation, 3, 6)).isLessThan(slack);
        }
    }

    @Test
    void clipTooLongToPoseVertexByVertexIsStillHeld() throws IOException {
        assertThat(loosenessOfRig(Interpolation.LINEAR, 1500, 3000)).isLessThan(3);
    }

    @Test
    void swingBetweenTwoKeyframesBulgesPastBoth() throws IOException {
        TestGltf gltf = new TestGltf();
        gltf.floats("VEC3", 0, 0, 0, 0, 0, 0.1, 10, 0, 0);
        gltf.floats("SCALAR", 0, 1);
        gltf.floats("VEC4", 0, 0, 0, 1, 0, 0, Math.sin(1.5), Math.cos(1.5));
        ModelPart part = TestGltf.whole(gltf.write(
                folder,
                "'nodes':[{'mesh':0}],'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],'animations':[{"
                        + "'samplers':[{'input':1,'output':2}],"
                        + "'channels':[{'sampler':0,'target':{'node':0,'path':'rotation'}}]}]"));
        assertThat(part.volumes().aabb().max().y()).isBetween(10.0, 10.03);
        float[] box = new float[6];
        part.worldBox(new float[] {1, 0, 0, 0, 0, -2, 0, 0, 0, 0, 1, 0}, 0, box, 0);
        assertThat(box[1]).isBetween(-20.06f, -20f);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fox/glTF-Binary/Fox.glb",
                "RiggedFigure/glTF/RiggedFigure.gltf",
                "BoxAnimated/glTF-Binary/BoxAnimated.glb",
                "SimpleSkin/glTF-Embedded/SimpleSkin.gltf",
                "SimpleMorph/glTF-Embedded/SimpleMorph.gltf"
            })
    void realClipsAreHeldAtRandomMoments(String name) {
        Path file = TestFiles.inCorpus("models/khronos/" + name);
        Scene scene = ModelFiles.read(file).scene();
        List<Vector3d> points = new ArrayList<>();
        double[] local = new double[3];
        for (int i = 0; i < 150; i++) {
            List<Track> clip = scene.clips().get(i % scene.clips().size());
            float[] times = clip.get(clip.size() - 1).times();
            double time = random.nextDouble() * times[times.length - 1];
            Pose pose = new Pose(scene.nodes(), clip, time, time);
            for (Piece piece : scene.pieces()) {
                Affine[] joints = piece.jointTransforms(pose);
                for (int vertex = 0; vertex < piece.primitive().vertexCount(); vertex++) {
                    piece.primitive().position(vertex, pose.weights(piece.node()), local);
                    Affine placed = piece.primitive().transformOf(vertex, joints);
                    points.add(new Vector3d(placed.apply(0, local), placed.apply(1, local), placed.apply(2, local)));
                }
            }
        }
        LiteralFit.assertContain(TestGltf.whole(file).volumes(), points);
    }

    /** Checks a random rig of two joints, and returns the size of its box over that of the poses seen. */
    private double loosenessOfRig(Interpolation interpolation, int keys, int vertices) throws IOException {
        TestGltf gltf = new TestGltf();
        double[] base = numbers(vertices * 3);
        double[] target = numbers(vertices * 3);
        double[] weights = new double[vertices * 4];
        byte[] joints = new byte[vertices * 4];
        for (int vertex = 0; vertex < vertices; vertex++) {
            weights[vertex * 4] = random.nextInt(5) / 4.0;
            weights[vertex * 4 + 1] = 1 - weights[vertex * 4];
            joints[vertex * 4 + 1] = 1;
        }
        Matrix4d[] bindings = {
            new Matrix4d(), new Matrix4d().translate(0, -1, 0).rotateX(1)
        };
        double[] matrices = bindings[1].get(bindings[0].get(new double[32]), 16);
        String mesh = "'meshes':[{'primitives':[{'attributes':{'POSITION':%s,'WEIGHTS_0':%s,'JOINTS_0':%s},"
                        .formatted(
                                gltf.floats("VEC3", base),
                                gltf.floats("VEC4", weights),
                                gltf.accessor("'componentType':5121,'type':'VEC4','count':" + vertices, joints))
                + "'targets':[{'POSITION':%s}]}]}],'skins':[{'joints':[2,1],'inverseBindMatrices':%s}],"
                        .formatted(gltf.floats("VEC3", target), gltf.floats("MAT4", matrices));
        double[] times = new double[keys];
        Arrays.setAll(times, key -> key);
        int input = gltf.floats("SCALAR", times);
        List<Curve> curves = new ArrayList<>();
        List<String> samplers = new ArrayList<>();
        List<String> channels = new ArrayList<>();
        for (int i = 0; i < 7; i++) {
            int width = i == 6 ? 1 : i % 3 == 1 ? 4 : 3;
            curves.add(new Curve(
                    interpolation,
                    width,
                    numbers(keys * width * (interpolation == Interpolation.CUBICSPLINE ? 3 : 1))));
            int output = gltf.floats(width == 1 ? "SCALAR" : "VEC" + width, curves.get(i).values);
            samplers.add("{'input':%s,'output':%s,'interpolation':'%s'}".formatted(input, output, interpolation));
            channels.add("{'sampler':%s,'target':{'node':%s,'path':'%s'}}"
                    .formatted(i, 2 - i / 3, i == 6 ? "weights" : PATHS[i % 3]));
        }
        ModelPart part = TestGltf.whole(gltf.write(
                folder,
                mesh + "'nodes':[{'mesh':0,'skin':0,'translation':[99,0,0]},{},{'children':[1]}],"
                        + "'animations':[{'samplers':%s,'channels':%s}]".formatted(samplers, channels)));

        List<Vector3d> points = new ArrayList<>();
        int moments = vertices > 100 ? 60 : 2000;
        for (int moment = 0; moment <= moments; moment++) {
            double time = (keys - 1.0) * moment / moments;
            Matrix4d shoulder = transformAt(curves.subList(0, 3), time);
            Matrix4d elbow = new Matrix4d(shoulder)
                    .mul(transformAt(curves.subList(3, 6), time))
                    .mul(bindings[1]);
            for (int vertex = 0; vertex < vertices; vertex++) {
                Vector3d morphed = vector(base, vertex * 3).fma(curves.get(6).at(time)[0], vector(target, vertex * 3));
                points.add(shoulder.transformPosition(morphed, new Vector3d())
                        .lerp(elbow.transformPosition(morphed), weights[vertex * 4 + 1]));
            }
        }
        points.addAll(TestGltf.positions(part.mesh()));
        Volumes volumes = part.volumes();
        LiteralFit.assertContain(volumes, points);
        Vector3d low = points.stream().reduce(new Vector3d(99), Vector3d::min);
        Vector3d high = points.stream().reduce(new Vector3d(-99), Vector3d::max);
        return LiteralFit.vector(volumes.aabb().max())
                        .distance(LiteralFit.vector(volumes.aabb().min()))
                / high.distance(low);
    }

    private static Matrix4d transformAt(List<Curve> curves, double time) {
        return new Matrix4d()
                .translate(vector(curves.get(0).at(time), 0))
                .rotate(quaternion(curves.get(1).at(time), 0))
                .scale(vector(curves.get(2).at(time), 0));
    }

    private static Vector3d vector(double[] values, int at) {
        return new Vector3d(values[at], values[at + 1], values[at + 2]);
    }

    private static Quaterniond quaternion(double[] values, int at) {
        return new Quaterniond(values[at], values[at + 1], values[at + 2], values[at + 3]).normalize();
    }

    private double[] numbers(int count) {
        return random.doubles(count).map(value -> (float) (value * 3 - 1.5)).toArray();
    }
}
