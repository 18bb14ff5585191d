package oneply.app.runs;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import oneply.app.findings.CalibrateRequest;
import oneply.app.findings.Finding;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/** Compares and recalibrates stored runs of any kind that allows it. It calls no model. */
public record Findings(Runs runs) {
    /** The runs must be of the first one's kind. */
    public Finding compare(List<String> ids) {
        if (ids.isEmpty()) {
            throw new BadInputException("a comparison needs at least two runs");
        }
        return compare(runs.show(ids.get(0)), ids);
    }

    /** Writes only when asked to save. */
    public Finding calibrate(String id, CalibrateRequest request) {
        return calibrate(runs.show(id), request);
    }

    /** The same for the run as it was at this event, so that a growing run gives the fit that was shown. */
    public Finding calibrate(String id, @Nullable Long through, CalibrateRequest request) {
        return through == null
                ? calibrate(id, request)
                : calibrate(runs.show(id).replayedThrough(through), request);
    }

    private <S, M> Finding compare(RunView<S, M> first, List<String> ids) {
        return first.kind()
                .comparer()
                .orElseThrow(() -> wrongKind(first, kind -> kind.comparer().isPresent()))
                .compare()
                .apply(ids.stream().map(id -> runs.show(id, first.kind())).toList());
    }

    private <S, M> Finding calibrate(RunView<S, M> run, CalibrateRequest request) {
        if (request.save() != null
                && run.questioned()
                        .filter(model -> model.prompt() != null || model.kind() == ModelDeclaration.Kind.RECORDED)
                        .isPresent()) {
            throw BadInputException.inSetting(
                    "save",
                    "needs a run that oneply asked itself, in the standard wording: a saved fit is a model that is asked so");
        }
        return run.kind()
                .calibrator()
                .orElseThrow(() -> wrongKind(run, kind -> kind.calibrator().isPresent()))
                .apply(run, request);
    }

    private BadInputException wrongKind(RunView<?, ?> run, Predicate<RunKind<?, ?, ?>> able) {
        return Runs.wrongKind(
                run.events(),
                runs.kinds().stream().filter(able).map(RunKind::name).collect(Collectors.joining(" or a ")));
    }
}
