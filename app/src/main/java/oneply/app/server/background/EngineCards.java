package oneply.app.server.background;

import java.util.ArrayList;
import java.util.List;
import oneply.app.engines.EngineCard;
import oneply.app.engines.Engines;
import oneply.download.Offer;
import oneply.lab.engine.Engine;
import oneply.lab.engine.EngineFault;
import oneply.lab.engine.EngineSetup;
import oneply.lab.fault.NotFoundException;
import oneply.rules.ChessInputException;
import oneply.rules.Game;
import oneply.rules.Move;
import oneply.rules.Position;

/** The engines, with their jobs. */
public final class EngineCards {
    private static final String SHELF = "engine";

    private final Engines engines;
    private final Jobs jobs;

    /** An engine's first move. */
    record Check(EngineSetup engine, String move, double latencyMs) {}

    public EngineCards(Engines engines, Jobs jobs) {
        this.engines = engines;
        this.jobs = jobs;
    }

    public List<ListedEngine> list() throws InterruptedException {
        List<ListedEngine> cards = new ArrayList<>();
        for (EngineCard engine : engines.list()) {
            boolean ready = engine.state() == EngineCard.State.READY;
            Offer offer = !ready && engine.kind() == EngineCard.Kind.INSTALLABLE ? engines.offer(engine.name()) : null;
            cards.add(new ListedEngine(
                    engine,
                    jobs.activity(SHELF, engine.name()).given(ready),
                    ready,
                    ready ? null : reason(engine),
                    offer));
        }
        return cards;
    }

    /** {@code consent} says that the user has just agreed to the offer on the card. */
    public Job install(String name, boolean consent) throws InterruptedException {
        requireKnown(name);
        Offer offer = engines.offer(name);
        if (consent) {
            engines.consent(offer);
        } else if (!engines.hasConsent(offer)) {
            throw ModelCards.noConsent(offer);
        }
        return jobs.start(
                SHELF,
                offer.name(),
                Job.Action.INSTALL,
                progress -> new Jobs.Result(engines.install(name, progress), null));
    }

    public Job check(String name) {
        requireKnown(name);
        return jobs.start(SHELF, name, Job.Action.CHECK, progress -> {
            try (Engine engine = engines.open(name, null, null);
                    Engine.Seat seat = engine.newGame()) {
                long start = System.nanoTime();
                Move move = seat.search(Game.from(Position.start())).move();
                return new Jobs.Result(new Check(engine.setup(), move.uci(), (System.nanoTime() - start) / 1e6), null);
            } catch (EngineFault fault) {
                return new Jobs.Result(null, String.valueOf(fault.getMessage()));
            }
        });
    }

    private void requireKnown(String name) {
        if (!engines.has(name)) {
            throw new NotFoundException("no engine is named " + ChessInputException.quote(name));
        }
    }

    private static String reason(EngineCard engine) {
        return switch (engine.kind()) {
            case INSTALLABLE ->
                engine.state() == EngineCard.State.ABSENT
                        ? "It is not installed."
                        : "A file is missing or changed. Install it again.";
            case BUNDLED -> "Its files are missing from this build. Build oneply again.";
            case ADDED -> "Its program is no longer where it was added. Add it again with `oneply engines add`.";
        };
    }
}
