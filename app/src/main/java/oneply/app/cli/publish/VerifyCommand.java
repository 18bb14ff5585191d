package oneply.app.cli.publish;

import java.nio.file.Path;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.publish.Verdict;
import oneply.app.publish.Verifier;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code oneply verify}. */
@Command(
        name = "verify",
        description = "Derive a published site again from its raw answers. Exits 1 on any difference.",
        footerHeading = "%nExample:%n",
        footer = "  oneply verify site")
public final class VerifyCommand extends LabCommand {
    private static final int SHOWN = 20;

    @Parameters(paramLabel = "DIR", description = "A folder that `oneply publish` wrote.")
    private Path folder;

    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        Verdict verdict = Verifier.verify(folder);
        terminal.result(verdict, () -> verdict.verified() ? passed(verdict) : failed(verdict));
        return verdict.verified() ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private String passed(Verdict verdict) {
        return String.join(
                "\n",
                folder + " verifies: its " + verdict.files() + " files follow from the raw events of its runs.",
                "  positions labelled again by search:    " + verdict.labels(),
                "    matched to the shipped sets' sample: " + verdict.labelsFromShippedSets(),
                "  games replayed:                        " + verdict.games(),
                "  answers parsed again from raw replies: " + verdict.answersFromRawReplies(),
                "  answers of baselines computed again:   " + verdict.answersRecomputed(),
                "  answers with nothing to check them by: " + verdict.answersOnTrust(),
                "This cannot prove that a model really gave these answers, or that no other run was left out.");
    }

    private String failed(Verdict verdict) {
        StringBuilder text = new StringBuilder(folder + " does not verify. Differences: "
                + verdict.differences().size());
        // The words come from a stranger's files, and must not steer the terminal.
        verdict.differences().stream()
                .limit(SHOWN)
                .forEach(found ->
                        text.append("\n  ").append((found.file() + ": " + found.reason()).replaceAll("\\p{Cc}", " ")));
        return text + (verdict.differences().size() > SHOWN ? "\n  ... --json lists them all" : "");
    }
}
