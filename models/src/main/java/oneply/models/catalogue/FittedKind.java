package oneply.models.catalogue;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import oneply.lab.calibrate.Fit;
import oneply.lab.calibrate.SeenPositions;
import oneply.lab.decision.Precision;
import oneply.lab.fault.NotFoundException;
import oneply.lab.stats.Temperature;

/** Reads and writes the entry of a saved fit, which wraps another model of the catalogue. */
public final class FittedKind implements EntryKind {
    public static final String ID = "fitted";
    /** Set while a base is being read, so that fits which name one another are refused and not followed. */
    private static final ThreadLocal<String> READING = new ThreadLocal<>();

    /** The fields that {@link #read} takes back. */
    public static Map<String, Object> fields(Fit fit, SeenPositions seen) {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("kind", ID);
        fields.put("base", fit.base());
        Optional.ofNullable(fit.baseVersion()).ifPresent(version -> fields.put("base_version", version));
        fields.put("run", fit.run());
        fields.put("conditions", fit.conditions());
        fields.put("horizon", fit.horizon());
        fields.put("temperature", fit.temperature());
        fields.put("floor", fit.floor());
        fields.put("alpha", fit.alpha());
        fields.put("set_threshold", fit.setThreshold());
        fields.put("risk", fit.risk());
        Optional.ofNullable(fit.abstainBelow()).ifPresent(threshold -> fields.put("abstain_below", threshold));
        if (!fit.ofMoves()) {
            fields.put("questions", fit.questions());
        }
        fields.put("fitted_on", seen.text());
        return fields;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public ModelEntry read(String name, Fields fields, Catalogue catalogue) {
        if (READING.get() != null) {
            throw fields.fault("it is a fit, so it cannot be the base of the fit '" + READING.get() + "'.");
        }
        Fit fit = new Fit(
                text(fields, "base"),
                fields.text("base_version").orElse(null),
                text(fields, "run"),
                text(fields, "conditions"),
                required(fields, "horizon", fields.integer("horizon", 2, 5)),
                number(fields, "temperature", Temperature.LEAST, Temperature.MOST),
                number(fields, "floor", 1e-9, 0.5),
                number(fields, "alpha", 0, 1),
                number(fields, "set_threshold", 0, 1),
                number(fields, "risk", 0, 1),
                fields.number("abstain_below", 0, 1).orElse(null),
                fields.texts("questions"));
        if (Precision.base(fit.base()).equals(name)) {
            throw fields.fault("a fit cannot take the name of its base model. Choose another.");
        }
        SeenPositions seen = seen(fields);
        READING.set(name);
        try {
            return new FittedEntry(Precision.of(fit.base()).named(name), catalogue.entry(fit.base()), fit, seen);
        } catch (NotFoundException e) {
            throw fields.fault("its base model '" + fit.base() + "' is not declared. Add that model again.");
        } finally {
            READING.remove();
        }
    }

    private static SeenPositions seen(Fields fields) {
        String text = text(fields, "fitted_on");
        try {
            return SeenPositions.parse(text);
        } catch (IllegalArgumentException e) {
            throw fields.fault("\"fitted_on\" is damaged. Save the fit again with `oneply calibrate`.");
        }
    }

    private static String text(Fields fields, String field) {
        return required(fields, field, fields.text(field));
    }

    private static double number(Fields fields, String field, double least, double most) {
        return required(fields, field, fields.number(field, least, most));
    }

    private static <T> T required(Fields fields, String field, Optional<T> value) {
        return value.orElseThrow(
                () -> fields.fault("\"" + field + "\" is missing. Save the fit again with `oneply calibrate`."));
    }
}
