package oneply.app.kinds.quiz;

import static oneply.lab.audit.Discrepancy.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import oneply.app.audit.Audit;
import oneply.lab.audit.Discrepancy;
import oneply.lab.baseline.Baseline;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Request;
import oneply.lab.run.Answered;
import oneply.lab.run.EventSource;
import oneply.lab.task.Item;
import oneply.lab.task.Listed;
import oneply.lab.task.Quiz;

/** Holds each call of a published run against the item that it answers. */
public final class ItemAudit {
    private ItemAudit() {}

    /** Returns the run's items: all that were planned, or none if it ended before it had listed them. */
    public static List<Item> check(EventSource run, ModelDeclaration model, int planned, long seed, Audit audit) {
        List<Item> items = new ArrayList<>();
        run.replay(Set.of(Listed.class), event -> {
            require(event.unit() == items.size(), "its items are not listed once each, in order");
            items.add(((Listed) event).item());
        });
        require(
                items.isEmpty() || items.size() == planned,
                "it lists " + items.size() + " items, and its settings say " + planned);
        require(items.stream().map(Item::id).distinct().count() == items.size(), "it lists an item twice");
        audit.eachOf(planned, "item", events -> {
            if (!(events.get(0) instanceof Listed listed)) {
                throw new Discrepancy("it is not listed before its answers");
            }
            List<Request> due = Quiz.requests(listed.item(), model, seed);
            List<Answered> calls = Audit.calls(events, due.size());
            for (int i = 0; i < calls.size(); i++) {
                audit.answers(Baseline.DEFAULT_HORIZON).check(model, due.get(i), calls.get(i));
            }
            return calls.size() == due.size();
        });
        return items;
    }
}
