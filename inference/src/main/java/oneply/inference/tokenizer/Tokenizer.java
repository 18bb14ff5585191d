package oneply.inference.tokenizer;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import oneply.inference.files.Config;
import oneply.inference.files.FileFaults;

/** Turns text into token ids, with no start or end token and no limit. It is safe to share between threads. */
public final class Tokenizer {
    private final Path file;
    private final AddedTokens rawTokens;
    private final AddedTokens normalisedTokens;
    private final UnaryOperator<String> normaliser;
    private final Splitter splitter;
    private final BytePairs pairs;
    private final Map<String, Integer> addedIds = new HashMap<>();

    private Tokenizer(TokenizerFile contents, int vocabularySize) {
        Config settings = contents.settings();
        file = settings.file();
        normaliser = Normalisers.read(settings.get("normalizer"));
        splitter = Splitters.read(settings.get("pre_tokenizer"));
        pairs = new BytePairs(contents);
        List<Config> added = settings.get("added_tokens").items();
        added.forEach(token ->
                addedIds.put(token.get("content").text(), token.get("id").count()));
        rawTokens = new AddedTokens(
                added.stream().filter(token -> !isNormalised(token)).toList(), text -> text);
        normalisedTokens =
                new AddedTokens(added.stream().filter(Tokenizer::isNormalised).toList(), normaliser);
        if (Stream.concat(addedIds.values().stream(), contents.vocabulary().values().stream())
                .anyMatch(id -> id < 0 || id >= vocabularySize)) {
            throw FileFaults.damaged(file, "has tokens beyond the " + vocabularySize + " that the model knows");
        }
    }

    /** Reads a {@code tokenizer.json} for a model with so many embeddings. */
    public static Tokenizer read(Path file, int vocabularySize) {
        return new Tokenizer(TokenizerFile.read(file), vocabularySize);
    }

    /** The text of a role in {@code tokenizer_config.json}, such as its {@code mask_token}. */
    public static String textOf(Config role) {
        return role.present() && !role.isText() ? role.get("content").text() : role.text();
    }

    public Path file() {
        return file;
    }

    public int idOf(String token) {
        Integer id = addedIds.getOrDefault(token, pairs.find(token));
        if (id < 0) {
            throw FileFaults.damaged(file, "lacks the token " + token + ", which tokenizer_config.json names");
        }
        return id;
    }

    public List<Integer> encode(String text) {
        List<Integer> ids = new ArrayList<>();
        rawTokens.cut(
                text,
                ids,
                raw -> normalisedTokens.cut(normaliser.apply(raw), ids, stretch -> {
                    splitter.split(stretch, ids.isEmpty()).forEach(word -> pairs.encode(word, ids));
                }));
        return Collections.unmodifiableList(ids);
    }

    private static boolean isNormalised(Config token) {
        return token.get("normalized").flag(false);
    }
}
