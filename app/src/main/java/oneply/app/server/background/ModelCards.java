package oneply.app.server.background;

import static java.util.Objects.requireNonNullElse;

import java.util.List;
import oneply.app.models.ModelCard;
import oneply.app.models.ModelCheck;
import oneply.app.models.Models;
import oneply.app.runs.SharedBudget;
import oneply.app.server.access.Accounts;
import oneply.app.server.access.Allowance;
import oneply.app.server.access.Identity;
import oneply.download.Offer;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Price;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.models.local.LocalStatus;
import oneply.models.local.Verification;
import org.jspecify.annotations.Nullable;

/** The models, with their jobs. */
public final class ModelCards {
    private static final String SHELF = "model";
    // Ample for the three short questions of a check.
    private static final int CHECK_INPUT_TOKENS = 4000;
    private static final int CHECK_OUTPUT_TOKENS = 600;

    private final Models models;
    private final Jobs jobs;
    private final Accounts accounts;

    public ModelCards(Models models, Jobs jobs, Accounts accounts) {
        this.models = models;
        this.jobs = jobs;
        this.accounts = accounts;
    }

    public List<ListedModel> list() {
        return models.list().stream().map(this::card).toList();
    }

    /** {@code consent} says that the user has just agreed to the offer on the card. */
    public Job download(String name, boolean consent) {
        Offer offer = models.files().downloadOffer(name);
        if (!consent && !models.files().hasConsent(name)) {
            throw noConsent(offer);
        }
        return jobs.start(SHELF, name, Job.Action.DOWNLOAD, progress -> {
            Verification found = models.files().download(name, progress);
            boolean sound = found.verdict() == Verification.Verdict.VERIFIED
                    || found.verdict() == Verification.Verdict.NO_VECTORS;
            return new Jobs.Result(found, sound ? null : found.summary());
        });
    }

    public Job load(String name) {
        ModelDeclaration model = models.declaration(name);
        if (model.kind() != ModelDeclaration.Kind.LOCAL) {
            throw new BadInputException(name + " does not run on this machine, so it has nothing to load");
        }
        requireReady(name);
        return jobs.start(SHELF, name, Job.Action.LOAD, progress -> new Jobs.Result(models.load(name), null));
    }

    public ListedModel unload(String name) {
        return card(models.unload(name));
    }

    /** Asks three questions, which the caller pays for. */
    public Job check(String name, Identity who) {
        ModelDeclaration model = models.declaration(name);
        Allowance allowance = accounts.allowance(who);
        var unused = allowance.admit(List.of(model));
        requireReady(name);
        Price price = model.price();
        Double most = price == null ? null : price.usd(CHECK_INPUT_TOKENS, CHECK_OUTPUT_TOKENS);
        return jobs.start(SHELF, name, Job.Action.CHECK, progress -> check(name, most, allowance.budget()));
    }

    static NotReadyException noConsent(Offer offer) {
        return new NotReadyException(
                "there is no consent to download " + offer.name() + " (" + Offer.size(offer.bytes()) + ", "
                        + offer.licence() + "). Agree to the offer on its card by sending \"consent\": true.");
    }

    private Jobs.Result check(String name, @Nullable Double mostUsd, SharedBudget budget) throws InterruptedException {

        if (!budget.take(mostUsd)) {
            return new Jobs.Result(null, "The check could pass your spending cap, so it was not made.");
        }
        ModelCheck check = models.check(name, true);
        Double cost = check.costUsd();
        if (cost != null) {
            budget.adjust(cost - requireNonNullElse(mostUsd, 0.0));
        }
        return new Jobs.Result(check, check.fault());
    }

    private ListedModel card(ModelCard model) {
        LocalStatus local = model.local();
        return new ListedModel(
                model,
                jobs.activity(SHELF, model.name()).given(model.ready()),
                local == null ? null : Boolean.valueOf(local.state() == LocalStatus.State.LOADED),
                local == null ? null : local.offer());
    }

    private void requireReady(String name) {
        for (ModelCard model : models.list()) {
            if (model.name().equals(Precision.base(name)) && !model.ready()) {
                throw new NotReadyException(String.valueOf(model.reason()));
            }
        }
    }
}
