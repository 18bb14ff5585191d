package oneply.lab.skills;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import oneply.lab.decision.Question;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Seeds;
import oneply.lab.statement.Statement;
import oneply.lab.task.Item;
import oneply.rules.Fen;
import org.jspecify.annotations.Nullable;

/** A pair as two items. */
final class TwinItems {
    static final String FEN = "fen";
    static final String MOVE = "move";
    static final String SHIFTED = "shifted";
    static final String SOURCE = "source";

    private TwinItems() {}

    /** Neither the order nor the ids tell which twin is true, since an exported file goes to other programs. */
    static List<Item> of(Pair pair, int number, StateFormat format) {
        String name = pair.skill().label() + "-" + number;
        boolean yesFirst = Seeds.derive(number, pair.source().id()) < 0;
        return List.of(item(pair, name, "a", yesFirst, format), item(pair, name, "b", !yesFirst, format));
    }

    static boolean isTrue(Item item) {
        return item.expected().get(0).contains(Question.YesNo.YES);
    }

    private static Item item(Pair pair, String name, String letter, boolean holds, StateFormat format) {
        Twin twin = holds ? pair.yes() : pair.no();
        Map<String, @Nullable Object> extra = new LinkedHashMap<>();
        extra.put(FEN, Fen.write(twin.position()));
        if (pair.statement() instanceof Statement.OfMove claim) {
            extra.put(MOVE, claim.move().uci());
        }
        extra.put(SHIFTED, twin.square().toString());
        extra.put(SOURCE, pair.source().id());
        return new Item(
                name + letter,
                pair.skill().label(),
                name,
                format.write(twin.position()),
                List.of(pair.statement().question()),
                List.of(List.of(holds ? Question.YesNo.YES : Question.YesNo.NO)),
                extra);
    }
}
