package oneply.app.cli.models;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import oneply.app.models.ModelCard;
import oneply.app.models.ModelCheck;
import oneply.app.models.Models;
import oneply.app.models.Removal;
import oneply.app.report.Numbers;
import oneply.app.report.Prose;
import oneply.app.report.Table;
import oneply.download.Offer;
import oneply.lab.decision.Answer;
import oneply.lab.decision.LabelTally;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Price;
import oneply.lab.decision.Reply;
import oneply.lab.player.PlayerSetup;
import oneply.lab.prompt.Questions;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The results of the {@code models} commands as the terminal shows them. */
final class ModelText {
    private ModelText() {}

    static String list(List<ModelCard> cards) {
        Table models = new Table("model", "kind", "ready", "options", "per 1M tokens", "description").numeric(3);
        Table baselines = new Table("baseline", "rule");
        List<String> notes = new ArrayList<>();
        for (ModelCard card : cards) {
            ModelDeclaration model = card.declaration();
            if (model == null) {
                models.row(
                        card.name(), Numbers.UNDEFINED, "no", Numbers.UNDEFINED, Numbers.UNDEFINED, Numbers.UNDEFINED);
            } else if (model.kind() == ModelDeclaration.Kind.BASELINE) {
                baselines.row(card.name(), model.description());
            } else {
                models.row(
                        card.name(),
                        Json.label(model.kind()),
                        card.ready() ? "yes" : "no",
                        Integer.toString(model.optionLimit()),
                        price(model.price()),
                        model.description());
            }
            if (card.reason() != null) {
                notes.add(card.name() + ": " + card.reason());
            } else if (model != null && model.caveat() != null) {
                notes.add(card.name() + ": " + model.caveat());
            }
        }
        return models.text() + "\n\n" + (notes.isEmpty() ? "" : String.join("\n", notes) + "\n\n") + baselines.text();
    }

    static String added(ModelCard card, Optional<String> location, Path file) {
        List<String> lines = new ArrayList<>();
        lines.add("Saved " + card.name() + at(location) + " in " + file);
        if (card.declaration() != null && card.declaration().price() == null) {
            lines.add("Its price is unknown, so --max-cost will be refused. --price declares one.");
        }
        Integer cap = card.declaration() == null
                ? null
                : PlayerSetup.of(card.declaration()).cap();
        if (cap != null) {
            lines.add(Prose.wrap(
                    "",
                    "It takes at most " + cap + " options. With more legal moves, a game offers it the captures,"
                            + " checks, promotions and castles first. That helps it, so its results name the limit."));
        }
        if (card.reason() != null) {
            lines.add("It is not ready: " + card.reason());
        }
        lines.add("Try it with: oneply models check " + card.name());
        return String.join("\n", lines);
    }

    static String check(ModelCheck check, Optional<String> location) {
        Reply reply = check.reply();
        if (reply == null || !(reply.answers().get(0) instanceof Answer.Given answer)) {
            return check.model() + at(location) + " gave no answer. " + check.fault();
        }
        Table options = new Table("option", "probability", "").numeric(1);
        for (int i = 0; i < check.options().size(); i++) {
            options.row(
                    check.options().get(i),
                    Numbers.percent(answer.probabilities().get(i)),
                    i == answer.choice() ? "chosen" : "");
        }
        List<String> lines = new ArrayList<>(List.of(
                check.model() + at(location) + " answered in " + Numbers.millis(check.latencyMs()) + ".",
                "",
                "The strongest move in " + check.fen(),
                options.text(),
                ""));
        if (answer.predictionSet() != null) {
            lines.add("Prediction set: "
                    + answer.predictionSet().stream().map(check.options()::get).collect(Collectors.joining(", ")));
        }
        if (answer.abstain() != null) {
            lines.add("Abstains: " + (answer.abstain() ? "yes" : "no"));
        }
        Long tokens = 0L;
        LabelTally labels = new LabelTally();
        List<String> masses = new ArrayList<>();
        for (ModelCheck.Asked asked : check.questions()) {
            Reply each = asked.reply();
            if (each == null || !(each.answers().get(0) instanceof Answer.Given given)) {
                lines.add("\n" + check.fault());
                return String.join("\n", lines);
            }
            if (!asked.name().equals(Questions.MOVE)) {
                lines.add(answered(asked, given));
            }
            Long more = each.usage().inputTokens();
            tokens = tokens == null || more == null ? null : tokens + more;
            labels.add(asked.name(), given);
            Double mass = LabelTally.mass(given.provider());
            if (mass != null) {
                masses.add(asked.type() + " " + Numbers.percent(mass));
            }
        }
        if (!masses.isEmpty()) {
            lines.add("Label mass: " + String.join(", ", masses));
        }
        lines.add("Version: "
                + (reply.version() == null ? "not reported, so a change mid-run would go unnoticed" : reply.version()));
        lines.add("Input tokens: " + (tokens == null ? "not reported" : Numbers.count(tokens)));
        lines.add("Cost: " + (check.costUsd() == null ? "unknown" : Numbers.dollars(check.costUsd())));
        labels.cautions().forEach(caution -> lines.add(Prose.wrap("Note: ", caution)));
        return String.join("\n", lines);
    }

    private static String answered(ModelCheck.Asked asked, Answer.Given answer) {
        return IntStream.range(0, asked.outcomes().size())
                .mapToObj(i -> asked.outcomes().get(i) + " at "
                        + Numbers.percent(answer.probabilities().get(i)))
                .collect(Collectors.joining(", ", "A " + asked.type() + " question (" + asked.name() + "): ", ""));
    }

    static String removed(Removal removal, Models models) {
        String name = removal.removed();
        if (Precision.of(name) == Precision.INT8) {
            return removal.freedBytes() == 0
                    ? "No int8 weights are kept for " + Precision.base(name) + ", so no file was deleted."
                    : "Deleted the int8 weights of " + Precision.base(name) + ", " + Offer.size(removal.freedBytes())
                            + ". They are made again when needed.";
        } else if (!removal.builtIn()) {
            return "Removed " + name
                    + (removal.freedBytes() == 0
                            ? "."
                            : ", and deleted " + Offer.size(removal.freedBytes()) + " that oneply kept for it.");
        } else if (models.declaration(name).kind() != ModelDeclaration.Kind.LOCAL) {
            return name + " has its built-in settings again.";
        }
        return (removal.freedBytes() == 0
                        ? "oneply has downloaded nothing for " + name + ", so no file was deleted."
                        : "Deleted what oneply kept of " + name + ", " + Offer.size(removal.freedBytes()) + ".")
                + (removal.ready() ? " It still runs from your own copy" + at(models.location(name)) + "." : "");
    }

    static String at(Optional<String> location) {
        return location.map(place -> " (" + place + ")").orElse("");
    }

    private static String price(@Nullable Price price) {
        if (price == null || price.free()) {
            return price == null ? "unknown" : "free";
        }
        return usd(price.inputPerMillion())
                + (price.outputPerMillion() == 0 ? "" : " in, " + usd(price.outputPerMillion()) + " out");
    }

    private static String usd(double amount) {
        BigDecimal exact = BigDecimal.valueOf(amount).stripTrailingZeros();
        return "$" + exact.setScale(Math.max(2, exact.scale())).toPlainString();
    }
}
