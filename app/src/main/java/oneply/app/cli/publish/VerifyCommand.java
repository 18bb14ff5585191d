package oneply.app.cli.publish;

import java.nio.file.Path;
import java.util.stream.Collectors;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.publish.SiteVerification;
import oneply.app.report.Prose;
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
        SiteVerification verification = lab.publisher().verify(folder);
        terminal.result(
                verification,
                () -> verification.verified() ? passed(verification) + unchecked(verification) : failed(verification));
        return verification.verified() ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private String passed(SiteVerification verification) {
        return String.join(
                "\n",
                folder + " verifies: its " + verification.files() + " files follow from the raw events of its runs"
                        + (verification.unchecked().isEmpty() ? "." : ", but for the parts listed below."),
                "  positions labelled again by search:    " + verification.labels(),
                "    matched to the shipped sets' sample: " + verification.labelsFromShippedSets(),
                "  games replayed:                        " + verification.games(),
                "  answers parsed again from raw replies: " + verification.answersFromRawReplies(),
                "  answers of baselines computed again:   " + verification.answersRecomputed(),
                "  answers with nothing to check them by: " + verification.answersOnTrust()
                        + (verification.rowsOnTrust() == 0
                                ? ""
                                : "\n  quiz rows and labels left unchecked:   " + verification.rowsOnTrust()
                                        + " (hidden text changed their hash)")
                        + scores(verification),
                "This cannot prove that a model really gave these answers, or that no other run was left out.");
    }

    private static String scores(SiteVerification verification) {
        if (verification.scoresAsShipped() + verification.scoresSearched() + verification.scoresOnTrust() == 0) {
            return "";
        }
        return "\n  positions with the shipped scores:     " + verification.scoresAsShipped()
                + "\n  positions scored again by the engine:  " + verification.scoresSearched()
                + "\n  positions with scores taken on trust:  " + verification.scoresOnTrust()
                + (verification.scoresOnTrust() == 0
                        ? ""
                        : "\n"
                                + Prose.wrap(
                                        "",
                                        "Only the bundled Stockfish Lite is asked again, about a sample, and up to depth 12. For the other scores, the options, losses and marks were checked, but not the scores themselves."));
    }

    private static String unchecked(SiteVerification verification) {
        if (verification.unchecked().isEmpty()) {
            return "";
        }
        return verification.unchecked().stream()
                .map(part -> Prose.wrap("- ", printable(part)))
                .collect(Collectors.joining(
                        "\n",
                        "\n\nAn earlier oneply published it, and these parts were checked against its manifest only:\n",
                        ""));
    }

    /** The words come from a stranger's files, and must not steer the terminal. */
    private static String printable(SiteVerification.Difference found) {
        return (found.file() + ": " + found.reason()).replaceAll("\\p{Cc}", " ");
    }

    private String failed(SiteVerification verification) {
        StringBuilder text = new StringBuilder(folder + " does not verify. Differences: "
                + verification.differences().size());
        verification.differences().stream()
                .limit(SHOWN)
                .forEach(found -> text.append("\n  ").append(printable(found)));
        return text + (verification.differences().size() > SHOWN ? "\n  ... --json lists them all" : "");
    }
}
