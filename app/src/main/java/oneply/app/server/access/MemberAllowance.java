package oneply.app.server.access;

import java.util.List;
import oneply.app.report.Numbers;
import oneply.app.runs.SharedBudget;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Price;
import oneply.store.accounts.AccountStore;
import oneply.store.accounts.Member;
import org.jspecify.annotations.Nullable;

/** A member's one total, which all of their runs draw on call by call. Deleting a run gives nothing back. */
record MemberAllowance(AccountStore store, String name) implements Allowance, SharedBudget {
    @Override
    public @Nullable Double admit(List<ModelDeclaration> models) {
        Member member = store.find(name).orElseThrow(() -> forbidden("Your account has been removed."));
        Double cap = member.capUsd();
        if (cap == null) {
            return null;
        }
        boolean paid = false;
        for (ModelDeclaration model : models) {
            Price price = model.price();
            if (price == null) {
                throw forbidden("Your spending is capped, and the price of " + model.name()
                        + " is unknown. Ask the operator to declare its price.");
            }
            paid |= !price.free();
        }
        if (paid && member.spentUsd() >= cap) {
            throw forbidden(
                    "Your spending cap of " + Numbers.dollars(cap) + " is used up. Ask the operator to raise it.");
        }
        return paid ? cap : null;
    }

    @Override
    public SharedBudget budget() {
        return this;
    }

    @Override
    public boolean take(@Nullable Double usd) {
        return usd == null
                ? store.find(name).filter(member -> member.capUsd() == null).isPresent()
                : usd == 0 || store.spendWithinCap(name, usd);
    }

    @Override
    public void adjust(double usd) {
        if (usd != 0) {
            store.adjustSpending(name, usd);
        }
    }

    private static RefusedException forbidden(String message) {
        return new RefusedException(RefusedException.Reason.FORBIDDEN, message);
    }
}
