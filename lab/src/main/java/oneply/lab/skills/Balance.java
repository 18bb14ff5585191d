package oneply.lab.skills;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import oneply.lab.instinct.Instinct;
import oneply.lab.statement.Statement;
import oneply.rules.Move;

/**
 * Picks pairs against two {@link Adversary adversaries}. The scout learns from all pairs on offer, so it finds what
 * matching has left; it and {@link Instinct} are kept level. The auditor learns from the pairs picked, and the next is
 * the one that it would get most wrong, so any cue that leads is worn down. Every first part is balanced too.
 */
final class Balance {
    private static final int WAITING = 60;

    /** Most pairs lean the way of the cues, so many offers must go unused: those that have waited longest. */
    private static final int DROP_EVERY = 2;

    private static final int MOST_PER_OFFER = 40;
    private static final int SCOUTED_PER_OFFER = 4;

    /** Right pairs less wrong ones. */
    private static final int MOST_LEAD = 2;

    @SuppressWarnings("ArrayRecordComponent")
    private record View(int[] cues, double instinct) {}

    /** {@code instinct} and {@code scout} are 1 if that judge orders the pair rightly, and -1 if wrongly. */
    @SuppressWarnings("ArrayRecordComponent")
    private record Candidate(Pair pair, byte[] votes, int instinct, int scout) {}

    private final Deque<List<Candidate>> waiting = new ArrayDeque<>();
    private final Adversary scout = new Adversary();
    private final Adversary auditor = new Adversary();
    private int offers;
    private int instinctLead;
    private int scoutLead;

    /** Takes some pairs in random order, of which one at most is picked. Returns the next pair, if it is time for one. */
    Optional<Pair> offer(List<Pair> pairs) {
        // The scout judges before it learns, or it would know the answers.
        List<Candidate> candidates = candidates(pairs.subList(0, Math.min(MOST_PER_OFFER, pairs.size())));
        candidates.stream().limit(SCOUTED_PER_OFFER).forEach(candidate -> scout.learn(candidate.votes));
        waiting.add(candidates);
        if (waiting.size() < WAITING) {
            return Optional.empty();
        }
        Optional<Pair> next = ++offers % DROP_EVERY == 0 ? Optional.empty() : next();
        if (next.isEmpty()) {
            waiting.remove();
        }
        return next;
    }

    /** The best pair of the offers that wait; empty if each would help some judge. */
    Optional<Pair> next() {
        Candidate best = null;
        double least = Math.nextUp(0.0);
        for (List<Candidate> offer : waiting) {
            for (Candidate candidate : offer) {
                boolean level = Math.abs(instinctLead + candidate.instinct) <= MOST_LEAD
                        && Math.abs(scoutLead + candidate.scout) <= MOST_LEAD;
                double margin = level ? auditor.margin(candidate.votes) : least;
                if (margin < least) {
                    best = candidate;
                    least = margin;
                }
            }
        }
        if (best == null) {
            return Optional.empty();
        }
        Candidate picked = best;
        waiting.removeIf(offer -> offer.contains(picked));
        auditor.learn(picked.votes);
        instinctLead += picked.instinct;
        scoutLead += picked.scout;
        return Optional.of(picked.pair);
    }

    private List<Candidate> candidates(List<Pair> pairs) {
        record Key(Twin twin, Move move) {}
        Map<Key, View> views = new HashMap<>();
        List<Candidate> candidates = new ArrayList<>();
        for (Pair pair : pairs) {
            Statement.OfMove claim = pair.claim();
            View yes = views.computeIfAbsent(new Key(pair.yes(), claim.move()), key -> view(key.twin, claim));
            View no = views.computeIfAbsent(new Key(pair.no(), claim.move()), key -> view(key.twin, claim));
            byte[] votes = new byte[yes.cues.length];
            for (int cue = 0; cue < votes.length; cue++) {
                votes[cue] = (byte) Integer.signum(yes.cues[cue] - no.cues[cue]);
            }
            candidates.add(new Candidate(pair, votes, (int) Math.signum(yes.instinct - no.instinct), (int)
                    Math.signum(scout.margin(votes))));
        }
        return candidates;
    }

    private static View view(Twin twin, Statement.OfMove claim) {
        return new View(
                Cues.of(twin, claim.move()),
                Instinct.shipped()
                        .mateWithin(twin.position(), claim.move(), claim.skill().mateIn()));
    }
}
