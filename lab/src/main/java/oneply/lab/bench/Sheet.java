package oneply.lab.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import oneply.lab.run.Seeds;
import oneply.rules.Move;

/** Chooses the options for one position: the top of a ranking, with the keys brought in. */
final class Sheet {
    private Sheet() {}

    /** Needs at least one move that is not a key. */
    static List<Move> draw(
            List<List<Move>> classes, Collection<Move> keys, int most, OptionOrder order, Random random) {
        List<Move> ranked = classes.stream().flatMap(List::stream).toList();
        List<Move> rankedKeys = ranked.stream().filter(keys::contains).toList();
        List<Move> rankedWrong =
                ranked.stream().filter(move -> !keys.contains(move)).toList();
        int keyCount = Math.min(rankedKeys.size(), Math.min(most / 2, rankedWrong.size()));
        List<Move> sheetKeys = rankedKeys.subList(0, keyCount);

        // Keys past their half give way to the next wrong moves in the ranking.
        List<Move> eligible = ranked.stream()
                .filter(move -> sheetKeys.contains(move) || !keys.contains(move))
                .toList();
        List<Move> sheet = new ArrayList<>(eligible.subList(0, Math.min(most, eligible.size())));
        for (Move key : sheetKeys) {
            if (!sheet.contains(key)) {
                sheet.set(sheet.indexOf(replaceable(sheet, keys, classOf(key, classes))), key);
            }
        }

        sheet.sort(Comparator.comparing(Move::uci));
        if (order == OptionOrder.SHUFFLED) {
            Seeds.shuffle(sheet, random);
        }
        return sheet;
    }

    /** The lowest wrong move of the key's class, so that the key does not stand out; else the lowest of all. */
    private static Move replaceable(List<Move> sheet, Collection<Move> keys, List<Move> keyClass) {
        List<Move> wrong = sheet.stream().filter(move -> !keys.contains(move)).toList();
        List<Move> alike = wrong.stream().filter(keyClass::contains).toList();
        List<Move> pool = alike.isEmpty() ? wrong : alike;
        return pool.get(pool.size() - 1);
    }

    private static List<Move> classOf(Move move, List<List<Move>> classes) {
        return classes.stream()
                .filter(moves -> moves.contains(move))
                .findFirst()
                .orElseThrow();
    }
}
