package oneply.app.audit;

import static oneply.lab.audit.Discrepancy.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import oneply.app.engines.Engines;
import oneply.lab.engine.MoveScores;
import oneply.lab.engine.Scorer;
import oneply.lab.engine.ScorerSetup;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Progress;
import oneply.rules.Fen;
import oneply.store.scores.ScoreFile;
import org.jspecify.annotations.Nullable;

/**
 * Checks the scores in a published run as far as this program can: against the shipped ones, and for a sample of the rest
 * by searching again if they are Lite's. No other engine is started on a stranger's word.
 */
public final class ScoreAudit {
    private static final int SEARCHED = 20;
    private static final int DEEPEST_SEARCHED = 12;

    private final ScorerSetup setup;
    private final Engines engines;
    private final Audit audit;
    private final Map<String, Optional<MoveScores>> unshipped = new ConcurrentHashMap<>();

    public ScoreAudit(ScorerSetup setup, Engines engines, Audit audit) {
        this.setup = setup;
        this.engines = engines;
        this.audit = audit;
    }

    /** Takes one position, from any thread. Its scores are null if the run says that the engine rejected it. */
    public void add(String fen, @Nullable MoveScores scores) {
        require(scores == null || scores.covers(Fen.parse(fen)), "its scores are not those of its legal moves");
        ScoreFile file = ScoreFile.shipped();
        Optional<MoveScores> shipped = file.setup().scoresAs(setup) ? file.find(fen) : Optional.empty();
        if (shipped.isPresent()) {
            require(shipped.get().equals(scores), "its scores are not the shipped ones");
            audit.counts().scoresAsShipped.increment();
        } else {
            // Games share positions, and a search of one must vouch for every copy.
            Optional<MoveScores> given = Optional.ofNullable(scores);
            require(
                    unshipped.computeIfAbsent(fen, first -> given).equals(given),
                    "the run gives " + fen + " two different sets of scores");
        }
    }

    /** Searches the sample, and counts the rest as taken on trust. */
    public void finish() {
        ScorerSetup lite = ScoreFile.shipped().setup();
        List<String> sample = new ArrayList<>(unshipped.keySet());
        // Not seeded, or a forger would know which scores to leave alone.
        Collections.shuffle(sample);
        int searched = !sample.isEmpty() && setup.build().equals(lite.build()) && setup.depth() <= DEEPEST_SEARCHED
                ? search(lite.engine(), sample.subList(0, Math.min(SEARCHED, sample.size())))
                : 0;
        audit.counts().scoresSearched.add(searched);
        audit.counts().scoresOnTrust.add(sample.size() - searched);
    }

    /** Returns how many it could search. */
    private int search(String engine, List<String> fens) {
        try (Scorer scorer = engines.scorer(engine, setup.depth())) {
            List<Optional<MoveScores>> fresh = scorer.scoreAll(
                    fens.stream().map(Fen::parse).toList(), Runtime.getRuntime().availableProcessors(), Progress.NONE);
            for (int i = 0; i < fens.size(); i++) {
                if (!fresh.get(i).equals(unshipped.get(fens.get(i)))) {
                    audit.differs("the scores of " + fens.get(i) + " are not what " + setup.text() + " gives");
                }
            }
            return fens.size();
        } catch (NotReadyException withoutNode) {
            return 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            audit.differs("the check of its scores was interrupted");
            return 0;
        }
    }
}
