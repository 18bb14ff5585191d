package oneply.lab.skills;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Progress;
import oneply.lab.statement.Statement;
import oneply.lab.task.Item;
import oneply.rules.ChessInputException;
import oneply.rules.Fen;
import oneply.rules.Position;
import oneply.rules.Square;
import org.jspecify.annotations.Nullable;

/** Searches the labels of twins again, and checks what they must share. No fault means that they verify. */
public final class TwinCheck {
    /**
     * One way in which twins are wrong.
     *
     * @param index of the pair or item in the list that was checked, from 0
     */
    public record Fault(int index, String reason) {}

    private TwinCheck() {}

    public static List<Fault> ofPairs(List<Pair> pairs, Progress progress) {
        List<Fault> faults = new ArrayList<>();
        Set<String> sources = new HashSet<>();
        for (int i = 0; i < pairs.size(); i++) {
            Pair pair = pairs.get(i);
            boolean fresh = sources.add(pair.skill() + pair.source().position().key());
            Optional<String> reason = fresh ? fault(pair) : Optional.of("its source has given a pair already");
            if (reason.isPresent()) {
                faults.add(new Fault(
                        i, pair.skill().label() + " from " + pair.source().id() + ": " + reason.get()));
            }
            progress.update(i + 1, pairs.size());
        }
        return faults;
    }

    /** The same for the items of a stored run, from the very text that the model read. */
    public static List<Fault> ofItems(List<Item> items) {
        List<Fault> faults = new ArrayList<>();
        Map<String, List<Item>> twins = new HashMap<>();
        items.forEach(item -> twins.computeIfAbsent(String.valueOf(item.twin()), name -> new ArrayList<>())
                .add(item));
        for (int i = 0; i < items.size(); i++) {
            Item item = items.get(i);
            Optional<String> reason;
            try {
                reason = fault(item, twins.getOrDefault(String.valueOf(item.twin()), List.of()));
            } catch (ChessInputException e) {
                reason = Optional.of("its state is no position: " + e.getMessage());
            }
            if (reason.isPresent()) {
                faults.add(new Fault(i, item.id() + ": " + reason.get()));
            }
        }
        return faults;
    }

    private static Optional<String> fault(Pair pair) {
        Statement statement = pair.statement();
        for (Twin twin : List.of(pair.yes(), pair.no())) {
            if (!Twin.of(pair.source().position(), pair.yes().origin(), twin.square())
                    .equals(Optional.of(twin))) {
                return Optional.of("the twins are not two shifts of one piece of the source");
            }
            if (!TwinConditions.met(statement, twin)) {
                return Optional.of("the twin with the piece on " + twin.square() + " lacks what both must share");
            }
        }
        if (!statement.holds(pair.yes().position())) {
            return Optional.of("the statement is false in the true twin");
        }
        if (statement.holds(pair.no().position())) {
            return Optional.of("the statement is true in the false twin");
        }
        return unmatched(statement, pair.yes(), pair.no());
    }

    private static Optional<String> unmatched(Statement statement, Twin one, Twin other) {
        return statement.skill().needsLookahead()
                        && !new Matching(((Statement.OfMove) statement).move()).matches(one, other)
                ? Optional.of("the twins differ in their replies, or in the counts around the king")
                : Optional.empty();
    }

    private static Optional<String> fault(Item item, List<Item> pair) {
        Statement statement = Statement.of(item.questions().get(0)).orElse(null);
        if (statement == null
                || !item.questions().equals(List.of(statement.question()))
                || !statement.skill().label().equals(item.group())) {
            return Optional.of("it does not ask the statement of its skill");
        }
        Position position = StateFormat.read(item.state());
        if (!Fen.write(position).equals(item.extra().get(TwinItems.FEN))) {
            return Optional.of("its state and its FEN differ");
        }
        if (Stream.of(StateFormat.values())
                .noneMatch(format -> format.write(position).equals(item.state()))) {
            return Optional.of("its state is not just its position, as a format writes it");
        }
        if (statement.holds(position) != TwinItems.isTrue(item)) {
            return Optional.of("its label is wrong");
        }
        Twin other = pair.size() == 2
                        && pair.get(0).questions().equals(pair.get(1).questions())
                        && TwinItems.isTrue(pair.get(0)) != TwinItems.isTrue(pair.get(1))
                ? shift(
                        position,
                        StateFormat.read(pair.get(1 - pair.indexOf(item)).state()))
                : null;
        if (other == null) {
            return Optional.of("it has no twin that differs in one piece and in its label");
        }
        // Each is the other with the shift undone.
        Twin own = new Twin(/* origin= */ other.square(), /* square= */ other.origin(), position);
        return Stream.of(own, other).allMatch(twin -> !twin.position().inCheck() && TwinConditions.met(statement, twin))
                ? unmatched(statement, own, other)
                : Optional.of("it or its twin lacks what both must share");
    }

    /** The second position as a shift of one piece of the first, if it is one. A run does not keep their source. */
    private static @Nullable Twin shift(Position one, Position other) {
        List<Square> changed = new ArrayList<>(List.of(Square.values()));
        changed.removeIf(square -> one.pieceAt(square).equals(other.pieceAt(square)));
        if (changed.size() != 2) {
            return null;
        }
        int from = one.pieceAt(changed.get(0)).isPresent() ? 0 : 1;
        Twin twin = new Twin(changed.get(from), changed.get(1 - from), other);
        return one.shifted(twin.origin(), twin.square()).equals(Optional.of(other)) ? twin : null;
    }
}
