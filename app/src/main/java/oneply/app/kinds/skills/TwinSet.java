package oneply.app.kinds.skills;

import java.util.List;
import oneply.app.sets.Sets;
import oneply.lab.run.Progress;
import oneply.lab.skills.Pair;
import oneply.lab.skills.ShippedTwins;
import oneply.lab.skills.TwinCheck;
import oneply.store.sets.Verification;

/** The shipped twins, which are verified as a set is. */
public final class TwinSet implements Sets.Twins {
    @Override
    public String name() {
        return ShippedTwins.NAME;
    }

    @Override
    public Verification verify(Progress progress) {
        List<Pair> pairs = ShippedTwins.all();
        // The file's first line is its header.
        List<Verification.Difference> faults = TwinCheck.ofPairs(pairs, progress).stream()
                .map(fault -> new Verification.Difference(fault.index() + 2L, fault.reason()))
                .toList();
        return new Verification(name(), faults.isEmpty(), 2 * pairs.size(), faults.size(), faults);
    }
}
