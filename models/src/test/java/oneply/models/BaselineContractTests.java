package oneply.models;

import oneply.lab.baseline.Baseline;
import oneply.lab.baseline.Rule;
import oneply.lab.decision.DecisionModel;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

@ParameterizedClass
@EnumSource(Rule.class)
class BaselineContractTests extends ModelContract {
    private final Rule rule;

    BaselineContractTests(Rule rule) {
        this.rule = rule;
    }

    @Override
    protected DecisionModel model() {
        return Baseline.of(rule);
    }
}
