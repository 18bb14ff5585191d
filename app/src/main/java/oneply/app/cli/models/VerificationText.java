package oneply.app.cli.models;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import oneply.inference.VectorResult;
import oneply.models.local.Verification;

/** The published test vectors as the terminal shows them: a line each, and the numbers of those that differ. */
final class VerificationText {
    private static final int DECIMALS = 6;

    private VerificationText() {}

    static String of(Verification verification) {
        List<String> lines = new ArrayList<>();
        for (VectorResult vector : verification.vectors()) {
            lines.add((vector.passed() ? "matches  " : "DIFFERS  ")
                    + vector.name()
                    + (vector.tolerance() == 0 ? "" : ", within " + number(vector.tolerance())));
            if (!vector.passed()) {
                lines.add("           published: " + numbers(vector.expected()));
                lines.add("           here:      "
                        + (vector.actual().isEmpty() ? "no answer" : numbers(vector.actual())));
            }
        }
        lines.add(verification.summary());
        if (verification.verdict() == Verification.Verdict.MISMATCH) {
            lines.add(
                    "The vectors are second-hand, so the model still runs. Each of its results is marked unverified.");
        }
        return String.join("\n", lines);
    }

    private static String numbers(List<Double> values) {
        return values.stream().map(VerificationText::number).collect(Collectors.joining(" "));
    }

    private static String number(double value) {
        return BigDecimal.valueOf(value)
                .setScale(DECIMALS, RoundingMode.HALF_EVEN)
                .stripTrailingZeros()
                .toPlainString();
    }
}
