package oneply.inference.tokenizer;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import oneply.inference.files.Config;
import org.jspecify.annotations.Nullable;

/** Tokens that are cut out of a text whole, leftmost and longest first, before any merging. */
final class AddedTokens {
    private static final Pattern SPACE = Pattern.compile("\\p{IsWhite_Space}");

    private final Map<Character, List<Token>> byFirstCharacter = new HashMap<>();

    AddedTokens(List<Config> entries, UnaryOperator<String> normaliser) {
        entries.forEach(entry -> entry.get("single_word").requireAbsentOr("false"));
        entries.stream()
                .map(entry -> new Token(
                        normaliser.apply(entry.get("content").text()),
                        entry.get("id").count(),
                        entry.get("lstrip").flag(false),
                        entry.get("rstrip").flag(false)))
                .filter(token -> !token.text.isEmpty())
                .sorted(Comparator.comparingInt(token -> -token.text.length()))
                .forEach(token -> byFirstCharacter
                        .computeIfAbsent(token.text.charAt(0), first -> new ArrayList<>())
                        .add(token));
    }

    /** In the text's order, appends each added token's id and hands on each non-empty stretch between them. */
    void cut(String text, List<Integer> ids, Consumer<String> stretches) {
        int done = 0;
        int at = 0;
        while (at < text.length()) {
            Token token = longestAt(text, at);
            if (token == null) {
                at++;
                continue;
            }
            int start = at;
            while (token.takesSpaceBefore && start > done && isSpace(text, start - 1)) {
                start--;
            }
            if (start > done) {
                stretches.accept(text.substring(done, start));
            }
            ids.add(token.id);
            at += token.text.length();
            done = at;
            while (token.takesSpaceAfter && done < text.length() && isSpace(text, done)) {
                done++;
            }
        }
        if (done < text.length()) {
            stretches.accept(text.substring(done));
        }
    }

    private @Nullable Token longestAt(String text, int at) {
        for (Token token : byFirstCharacter.getOrDefault(text.charAt(at), List.of())) {
            if (text.startsWith(token.text, at)) {
                return token;
            }
        }
        return null;
    }

    private static boolean isSpace(String text, int at) {
        return SPACE.matcher(text).region(at, at + 1).matches();
    }

    private record Token(String text, int id, boolean takesSpaceBefore, boolean takesSpaceAfter) {}
}
