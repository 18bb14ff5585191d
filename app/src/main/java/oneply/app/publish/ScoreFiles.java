package oneply.app.publish;

import static oneply.lab.audit.Discrepancy.require;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.app.audit.Audit;
import oneply.lab.review.GameScores;
import oneply.store.Json;
import oneply.store.journal.JournalCopy;
import oneply.store.journal.StoredGameScores;
import oneply.store.journal.StoredRun;

/** The engine's scores of a run's graded games. Like its events, they are raw data from which a site is derived. */
final class ScoreFiles {
    private record Content(int formatVersion, GameScores scores) {}

    private ScoreFiles() {}

    static void copy(StoredRun run, JournalCopy into) {
        StoredGameScores stored = run.gameScores();
        stored.units().forEach(unit -> stored.find(unit).ifPresent(scores -> into.addScores(unit, scores)));
    }

    static void write(StoredRun run, Folder site) throws IOException {
        for (long unit : run.gameScores().units()) {
            Content content = new Content(
                    StoredGameScores.FORMAT_VERSION, run.gameScores().find(unit).orElseThrow());
            site.write(folder(run.id()) + unit + ".json", Json.MAPPER.writeValueAsString(content) + "\n");
        }
    }

    /** For the run that was restored last. {@code differs} hears of each file that cannot be read, and why. */
    static void restore(
            Folder site, Set<String> paths, String id, JournalCopy into, BiConsumer<String, String> differs) {
        Pattern name = Pattern.compile(Pattern.quote(folder(id)) + "(\\d{1,18})\\.json");
        for (String path : paths) {
            Matcher matcher = name.matcher(path);
            if (matcher.matches()) {
                try {
                    Content content =
                            Folder.STRICT.readValue(Files.readString(site.root().resolve(path)), Content.class);
                    require(
                            content.formatVersion() == StoredGameScores.FORMAT_VERSION,
                            "it is in format " + content.formatVersion() + ", which this oneply does not read");
                    into.addScores(Long.parseLong(matcher.group(1)), content.scores());
                } catch (JsonProcessingException e) {
                    differs.accept(path, "it is not the scores of a game: " + e.getOriginalMessage());
                } catch (IOException | RuntimeException e) {
                    differs.accept(path, Audit.reason(e));
                }
            }
        }
    }

    private static String folder(String id) {
        return "runs/" + id + "/scores/";
    }
}
