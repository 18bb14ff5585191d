package oneply.lab.decision;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Everything that the laboratory knows about a model. It is saved with each run and may be published, so it holds no
 * key, local path or private address.
 *
 * @param source who makes or serves it
 * @param windowTokens the most tokens in one question with its state; null if unknown
 * @param optionLimit the most options in one choice question
 * @param historyPlies how much of a game's history it has room for; null for all of it
 * @param price null if unknown
 * @param files what must be on disk; empty unless the model is local
 * @param caveat a warning to show with every result, such as a failed self-check
 * @param prompt the user's own wording, in which it is asked; null for the standard one
 */
public record ModelDeclaration(
        String name,
        Kind kind,
        String description,
        String source,
        String licence,
        @Nullable Integer windowTokens,
        int optionLimit,
        @Nullable Integer historyPlies,
        @Nullable Price price,
        List<RequiredFile> files,
        Set<Trait> traits,
        @Nullable String caveat,
        @Nullable Prompt prompt) {
    /** A model that is asked in the standard wording. */
    public ModelDeclaration(
            String name,
            Kind kind,
            String description,
            String source,
            String licence,
            @Nullable Integer windowTokens,
            int optionLimit,
            @Nullable Integer historyPlies,
            @Nullable Price price,
            List<RequiredFile> files,
            Set<Trait> traits,
            @Nullable String caveat) {
        this(
                name,
                kind,
                description,
                source,
                licence,
                windowTokens,
                optionLimit,
                historyPlies,
                price,
                files,
                traits,
                caveat,
                null);
    }

    /** More than the 218 legal moves of the richest known position. */
    public static final int NO_OPTION_LIMIT = 255;

    /** Where the answers come from. */
    public enum Kind {
        /** A fixed rule, never to be shown as a model. */
        BASELINE,
        LOCAL,
        HOSTED,
        /** Answers that were given elsewhere, and read from a file. */
        RECORDED
    }

    /** Behaviour that is declared, so that no caller has to know a model by name. */
    public enum Trait {
        /** The same request always gets the same answer, whatever its seed. */
        DETERMINISTIC,
        /** Questions in one call cannot influence one another. */
        INDEPENDENT_QUESTIONS,
        PREDICTION_SETS,
        ABSTAIN_FLAG,
        /** A call cannot hold several questions. */
        ONE_QUESTION_A_CALL,
        /** A language model, whose answers say how much of its probability their labels held. */
        LABEL_MASS
    }

    /** One file of a local model, at a pinned revision. */
    public record RequiredFile(
            String repository,
            String revision,
            String path,
            long bytes,
            @Nullable String sha256) {}

    /** A free model that runs in this process and has no limits. */
    public static ModelDeclaration inProcess(String name, Kind kind, String description, Set<Trait> traits) {
        return new ModelDeclaration(
                name,
                kind,
                description,
                "in process",
                "unstated",
                null,
                NO_OPTION_LIMIT,
                null,
                Price.FREE,
                List.of(),
                traits,
                null);
    }

    /**
     * Whether a run that began with this model may go on with the other: it would be asked the same, and at the same
     * place, which a hosted model's caveat tells. A new price makes no other model.
     */
    public boolean answersAs(ModelDeclaration other) {
        return optionLimit == other.optionLimit
                && Objects.equals(windowTokens, other.windowTokens)
                && Objects.equals(historyPlies, other.historyPlies)
                && Objects.equals(prompt, other.prompt)
                && (kind != Kind.HOSTED || Objects.equals(caveat, other.caveat));
    }

    /** A name for this model's player, with its {@link #marks}. */
    public String marked(String playerName) {
        return marks().isEmpty() ? playerName : playerName + " (" + String.join(", ", marks()) + ")";
    }

    /** What must stand beside its name, whatever a run is called. */
    public List<String> marks() {
        return Stream.of(
                        kind == Kind.BASELINE ? "baseline" : null,
                        kind == Kind.RECORDED ? "recorded" : null,
                        prompt == null ? null : "prompt " + prompt.name())
                .filter(Objects::nonNull)
                .toList();
    }

    /** Its caveat, if it has one. */
    public List<String> caveats() {
        return Stream.ofNullable(caveat).toList();
    }

    /** This model under a prompt, with one more caveat that says so. */
    public ModelDeclaration prompted(Prompt own, String warning) {
        return new ModelDeclaration(
                name,
                kind,
                description,
                source,
                licence,
                windowTokens,
                optionLimit,
                historyPlies,
                price,
                files,
                traits,
                caveat == null ? warning : caveat + " " + warning,
                own);
    }

    public long sizeBytes() {
        return files.stream().mapToLong(RequiredFile::bytes).sum();
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}
