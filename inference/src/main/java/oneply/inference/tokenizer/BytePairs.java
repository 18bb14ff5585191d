package oneply.inference.tokenizer;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import oneply.inference.files.Config;
import oneply.inference.files.FileFaults;

/** The {@code model} section: starts from a word's characters and applies the best merge, leftmost first, until none is left. */
final class BytePairs {
    private static final int ABSENT = -1;

    private final Map<String, Integer> vocabulary;
    private final MergeTable merges;
    private final int unknown;
    private final boolean fuseUnknown;
    private final boolean byteFallback;
    private final boolean wholeWordsFirst;

    BytePairs(TokenizerFile contents) {
        Config model = contents.settings().get("model");
        model.get("dropout").requireAbsentOr("0", "0.0");
        model.get("continuing_subword_prefix").requireAbsentOr("");
        model.get("end_of_word_suffix").requireAbsentOr("");
        vocabulary = contents.vocabulary();
        unknown = model.get("unk_token").present() ? find(model.get("unk_token").text()) : ABSENT;
        fuseUnknown = model.get("fuse_unk").flag(false);
        byteFallback = model.get("byte_fallback").flag(false);
        wholeWordsFirst = model.get("ignore_merges").flag(false);
        List<String> halves = contents.merges();
        merges = new MergeTable(halves.size() / 2);
        for (int rank = 0; rank < halves.size() / 2; rank++) {
            String left = halves.get(2 * rank);
            String right = halves.get(2 * rank + 1);
            int leftId = find(left);
            int rightId = find(right);
            int result = find(left + right);
            if (leftId < 0 || rightId < 0 || result < 0) {
                throw FileFaults.damaged(
                        model.file(), "merges '" + left + "' and '" + right + "' outside its vocabulary");
            }
            merges.put(leftId, rightId, rank, result);
        }
    }

    /** A token's id, or a negative number. */
    int find(String token) {
        return vocabulary.getOrDefault(token, ABSENT);
    }

    void encode(String word, List<Integer> ids) {
        if (wholeWordsFirst && find(word) >= 0) {
            ids.add(find(word));
            return;
        }
        int[] symbols = characters(word);
        merge(symbols);
        Arrays.stream(symbols).filter(id -> id != ABSENT).forEach(ids::add);
    }

    private int[] characters(String word) {
        IntStream.Builder symbols = IntStream.builder();
        boolean afterUnknown = false;
        for (int codePoint : word.codePoints().toArray()) {
            int[] spelling = spell(Character.toString(codePoint));
            Arrays.stream(spelling).forEach(symbols);
            if (spelling.length == 0 && unknown != ABSENT && !(fuseUnknown && afterUnknown)) {
                symbols.add(unknown);
            }
            afterUnknown = spelling.length == 0;
        }
        return symbols.build().toArray();
    }

    /** The character's own token, else those of its bytes, else nothing. */
    private int[] spell(String character) {
        int id = find(character);
        if (id != ABSENT) {
            return new int[] {id};
        }
        byte[] bytes = character.getBytes(StandardCharsets.UTF_8);
        int[] spelling = new int[bytes.length];
        Arrays.setAll(spelling, i -> find("<0x" + HexFormat.of().withUpperCase().toHexDigits(bytes[i]) + ">"));
        return byteFallback && Arrays.stream(spelling).allMatch(token -> token != ABSENT) ? spelling : new int[0];
    }

    /** A merged symbol takes its left half's place, and leaves the right one absent. */
    private void merge(int[] symbols) {
        int[] previous = IntStream.range(-1, symbols.length).toArray();
        int[] next = IntStream.rangeClosed(1, symbols.length).toArray();
        PriorityQueue<Candidate> queue =
                new PriorityQueue<>(Comparator.comparingInt(Candidate::rank).thenComparingInt(Candidate::at));
        IntConsumer offer = at -> {
            int rank = rankAt(symbols, next, at);
            if (rank != MergeTable.NO_RANK) {
                queue.add(new Candidate(rank, at));
            }
        };
        IntStream.range(0, symbols.length).forEach(offer);
        for (Candidate best = queue.poll(); best != null; best = queue.poll()) {
            int at = best.at;
            if (rankAt(symbols, next, at) == best.rank) {
                symbols[at] = merges.resultOf(best.rank);
                symbols[next[at]] = ABSENT;
                next[at] = next[next[at]];
                previous[next[at]] = at;
                offer.accept(previous[at]);
                offer.accept(at);
            }
        }
    }

    private int rankAt(int[] symbols, int[] next, int at) {
        return at < 0 || next[at] == symbols.length
                ? MergeTable.NO_RANK
                : merges.rankOf(symbols[at], symbols[next[at]]);
    }

    private record Candidate(int rank, int at) {}
}
