package dev.brume.editor.render;

/** Takes the array out of OpenGL's calls that make and delete objects. */
final class GlNames {
    private GlNames() {}

    /** The shape of {@code glGenBuffers}, {@code glDeleteTextures} and their kin. */
    @FunctionalInterface
    interface Call {
        void on(int count, int[] names, int offset);
    }

    static int create(Call generate) {
        int[] name = new int[1];
        generate.on(1, name, 0);
        return name[0];
    }

    static void delete(Call delete, int... names) {
        delete.on(names.length, names, 0);
    }
}
