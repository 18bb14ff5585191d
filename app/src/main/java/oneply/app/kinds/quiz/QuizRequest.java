package oneply.app.kinds.quiz;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.List;
import oneply.app.kinds.bench.BenchRequest;
import oneply.app.report.Prose;
import oneply.lab.bench.BenchDesign;
import oneply.lab.fault.BadInputException;
import oneply.lab.setting.Setting;
import oneply.lab.task.Item;
import oneply.store.files.TextFile;
import oneply.store.questions.QuestionFile;
import org.jspecify.annotations.Nullable;

/**
 * What {@code quiz} takes. The command line reads the file itself and gives {@code items}. A server is sent the text,
 * and never opens a path.
 */
public record QuizRequest(
        @Setting(sameAs = BenchRequest.class) String model,

        @Setting(label = "Questions", help = "The text of the question file: JSON Lines.") @Nullable
        String content,

        @Setting(label = "File name", help = "What the run calls the file.", byDefault = "questions.jsonl")
        String fileName,

        @Setting(sameAs = BenchDesign.class) long seed,
        @Nullable List<Item> items) {
    private static final int LONGEST_NAME = 200;

    /** With the rows of a file of this machine. */
    public QuizRequest withFile(Path file) {
        return new QuizRequest(model, null, String.valueOf(file.getFileName()), seed, QuestionFile.read(file));
    }

    /** A run may be published, so it never holds the folders above its file. */
    String name() {
        return Prose.clip(Prose.plain(fileName).replaceFirst(".*[/\\\\]", ""), LONGEST_NAME);
    }

    List<Item> read() {
        if (items != null) {
            return items;
        }
        if (content == null) {
            throw BadInputException.inSetting("content", "is missing: send the text of the question file");
        }
        byte[] bytes = content.getBytes(UTF_8);
        return QuestionFile.read(TextFile.open(new ByteArrayInputStream(bytes), name(), bytes.length));
    }
}
