package oneply.lab.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.lab.run.Event;
import oneply.lab.run.EventSource;
import oneply.rules.Ending;
import oneply.rules.Fen;
import org.jspecify.annotations.Nullable;

/** Where a single game stands. The fields mean what they do in {@link GameEnded}; {@code fen} is the last position. */
public record GameSummary(
        String result,
        @Nullable Ending ending,
        int plies,
        String fen,
        @Nullable Exclusion exclusion,
        @Nullable String forfeit,
        Map<String, String> versions,
        List<String> cautions) {

    public GameSummary(
            String result,
            @Nullable Ending ending,
            int plies,
            String fen,
            @Nullable Exclusion exclusion,
            @Nullable String forfeit,
            Map<String, String> versions) {
        this(result, ending, plies, fen, exclusion, forfeit, versions, List.of());
    }

    public static GameSummary of(GameSettings settings, EventSource events) {
        List<Event> all = new ArrayList<>();
        events.replay(Scoresheet.EVENTS, all::add);
        return Scoresheet.of(all)
                .map(GameSummary::of)
                .orElseGet(() -> new GameSummary(GameEnded.NO_RESULT, null, 0, settings.fen(), null, null, Map.of()));
    }

    private static GameSummary of(Scoresheet sheet) {
        Optional<GameEnded> ended = sheet.ended();
        GameLabels labels = new GameLabels();
        sheet.moves().forEach(labels::add);
        return new GameSummary(
                sheet.result(),
                ended.map(GameEnded::ending).orElse(null),
                sheet.game().plies(),
                Fen.write(sheet.game().position()),
                sheet.exclusion(),
                ended.map(GameEnded::forfeit).orElse(null),
                ended.map(GameEnded::versions).orElse(Map.of()),
                labels.cautions());
    }
}
