package oneply.app.cli.quiz;

import java.nio.file.Path;
import oneply.app.cli.QuestionOptions;
import oneply.app.cli.RunCommand;
import oneply.app.cli.Terminal;
import oneply.app.kinds.quiz.QuizRequest;
import oneply.app.kinds.quiz.Quizzes;
import oneply.store.questions.QuestionFile;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code oneply quiz}. */
@Command(
        name = "quiz",
        description = "Ask your own labelled questions, on chess or anything else.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  oneply quiz tickets.jsonl --model jev --dry-run", "  oneply quiz tickets.jsonl --model smollm2"})
public final class QuizCommand extends RunCommand<QuizRequest> {
    @Parameters(
            paramLabel = "FILE",
            description = "JSON Lines; a row has id, state, questions and expected. At most " + QuestionFile.MAX_ROWS
                    + " rows and " + QuestionFile.MAX_CHARACTERS / 1_000_000 + " million characters. See docs/quiz.md.")
    private Path file;

    QuizCommand() {
        super(Quizzes.class, QuizRequest.class, "content", "file_name");
    }

    @Override
    protected QuestionOptions.Offer questionOptions() {
        return QuestionOptions.Offer.ANSWERS;
    }

    @Override
    protected QuizRequest complete(QuizRequest request, Terminal terminal) {
        return request.withFile(file);
    }
}
