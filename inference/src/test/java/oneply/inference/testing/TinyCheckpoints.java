package oneply.inference.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import oneply.inference.Architecture;
import oneply.inference.CheckpointFiles;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.rules.testing.Prerequisites;

/** Checkpoints of the real architectures with a few hundred thousand random weights. Their answers mean nothing. */
public final class TinyCheckpoints {
    private TinyCheckpoints() {}

    public static Path fixtures() {
        return Prerequisites.checkout().resolve("inference/src/test/fixtures");
    }

    /** The committed folder, which tests must not change. Vega's has its backbone in {@code backbone/}. */
    public static Path folder(Architecture architecture) {
        return fixtures().resolve(nameOf(architecture));
    }

    public static Path copy(Architecture architecture, Path target) throws IOException {
        for (String name : fileNames(architecture)) {
            Files.createDirectories(target.resolve(name).getParent());
            Files.copy(folder(architecture).resolve(name), target.resolve(name));
        }
        return target;
    }

    /** Every file, relative to the checkpoint. */
    public static List<String> fileNames(Architecture architecture) throws IOException {
        Path folder = folder(architecture);
        try (Stream<Path> files = Files.walk(folder)) {
            return files.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .sorted()
                    .toList();
        }
    }

    public static ModelDeclaration declaration(Architecture architecture) {
        return ModelDeclaration.inProcess(
                nameOf(architecture), ModelDeclaration.Kind.LOCAL, "random weights", architecture.traits());
    }

    public static DecisionModel load(Architecture architecture, Path folder) {
        return architecture.open(CheckpointFiles.in(folder)).load(declaration(architecture));
    }

    public static DecisionModel loadInt8(Architecture architecture, Path folder, Path kept) {
        return architecture.open(CheckpointFiles.in(folder)).loadInt8(declaration(architecture), kept);
    }

    public static String nameOf(Architecture architecture) {
        return architecture == Architecture.LANGUAGE
                ? "llama"
                : architecture.name().toLowerCase(Locale.ROOT);
    }
}
