package oneply.app.kinds.study;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import oneply.app.audit.Audit;
import oneply.app.runs.RunView;
import oneply.app.runs.Runs;
import oneply.lab.fault.NotFoundException;
import oneply.lab.run.Status;
import oneply.lab.study.Entrant;
import oneply.lab.study.Parts;
import oneply.lab.study.StudySettings;
import oneply.lab.study.StudySummary;
import oneply.store.Json;

/** Checks that each run a published study counts is what the study says it is. The runs have their own checks. */
final class StudyAudit {
    private StudyAudit() {}

    static void check(RunView<StudySettings, StudySummary> study, Runs runs, Audit audit) {
        StudySettings settings = study.settings();
        List<Parts.Part> parts = Parts.read(settings, study.events()).all();
        for (int i = 0; i < parts.size(); i++) {
            Parts.Part part = parts.get(i);
            String what = settings.partName(i);
            if (!part.finished()) {
                if (study.record().status() == Status.FINISHED) {
                    audit.differs("it is finished, but " + what + " is not");
                }
                continue;
            }
            try {
                RunView<?, ?> run = runs.show(String.valueOf(part.run()));
                if (!run.kind().name().equals(part.test().kind()) || !Job.finished(run) || !serves(run, settings, i)) {
                    audit.differs("run " + run.id() + " is not a finished " + what + " with the study's settings");
                }
            } catch (NotFoundException absent) {
                audit.differs("the run for " + what + " is not in the site");
            }
        }
    }

    private static boolean serves(RunView<?, ?> run, StudySettings study, int part) {
        Entrant entrant = study.entrant(part);
        JsonNode settings = Json.MAPPER.valueToTree(run.settings());
        JsonNode limit = settings.findPath("limit");
        return entrant.name().startsWith(entrant.model())
                && settings.path("model").asText().equals(entrant.model())
                && settings.findPath("format").asText().equals(Json.label(entrant.format()))
                && settings.findPath("prompt")
                        .toString()
                        .equals(Json.MAPPER
                                .valueToTree(entrant.declaration())
                                .findPath("prompt")
                                .toString())
                && settings.findPath("seed").asLong() == study.seed()
                && (limit.isMissingNode() || limit.toString().equals(String.valueOf(study.limit())));
    }
}
