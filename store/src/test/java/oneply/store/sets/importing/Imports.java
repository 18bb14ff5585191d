package oneply.store.sets.importing;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import oneply.lab.run.Progress;
import oneply.store.files.TextFile;
import oneply.store.sets.SetStore;

/** Imports text as the set {@code s}. */
record Imports(SetStore store) {
    static final String HEADER = "PuzzleId,FEN,Moves,Rating\n";
    static final String MATE_IN_ONE = "one,6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1,b7b6 a1a8,900\n";
    static final String MATE_IN_TWO = "two,2r3k1/1p3ppp/8/8/8/8/3R4/3RK3 b - - 0 1,b7b6 d2d8 c8d8 d1d8,1100\n";
    static final String NO_MATE = "none,4k3/8/8/r7/8/8/1P6/4K3 b - - 0 1,a5a3 b2a3,600\n";
    static final String PUZZLES = HEADER + MATE_IN_ONE + MATE_IN_TWO + NO_MATE;

    static Imports into(Path folder) {
        return new Imports(new SetStore(folder));
    }

    static ImportSettings.Builder settings() {
        return ImportSettings.named("s").overwrite(true);
    }

    ImportReport run(String text) {
        return run(text, settings());
    }

    ImportReport run(String text, ImportSettings.Builder settings) {
        return SetImport.run(
                store,
                () -> TextFile.open(new ByteArrayInputStream(text.getBytes(UTF_8)), "in.txt", 0),
                "in.txt",
                settings.build(),
                Progress.NONE);
    }

    ImportReport run(Path file, ImportSettings.Builder settings) {
        return SetImport.run(store, () -> TextFile.open(file), "file", settings.build(), Progress.NONE);
    }
}
