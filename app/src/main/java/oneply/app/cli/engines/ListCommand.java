package oneply.app.cli.engines;

import java.util.List;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.engines.EngineCard;
import oneply.app.report.Table;
import oneply.download.Offer;
import oneply.store.Json;
import picocli.CommandLine.Command;

@Command(name = "list", description = "List the engines, and say which one the name stockfish means.")
final class ListCommand extends LabCommand {
    @Override
    protected int run(Laboratory lab, Terminal terminal) {
        List<EngineCard> cards = lab.engines().list();
        terminal.result(cards, () -> text(cards, lab));
        return ExitStatus.DONE;
    }

    private static String text(List<EngineCard> cards, Laboratory lab) {
        Table table = new Table("name", "engine", "state", "");
        String reference = "";
        for (EngineCard card : cards) {
            String note = lab.engines().location(card.name()).orElseGet(() -> note(card));
            table.row(card.name(), card.title(), Json.label(card.state()), note);
            reference = card.reference() ? card.name() : reference;
        }
        return table.text().stripTrailing() + "\n\nThe name stockfish means " + reference + ".";
    }

    private static String note(EngineCard card) {
        return card.state() == EngineCard.State.READY || card.downloadBytes() == null
                ? card.licence() + ", " + card.source()
                : "oneply engines install " + card.name() + " (" + Offer.size(card.downloadBytes()) + ")";
    }
}
