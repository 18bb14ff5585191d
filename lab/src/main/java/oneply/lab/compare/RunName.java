package oneply.lab.compare;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/**
 * What a comparison can call a run by.
 *
 * @param name its label, or else its model's name
 */
record RunName(
        String run,
        String name,
        ModelDeclaration model,
        @Nullable StateFormat format) {
    /** The name with the model's marks; with its format if that tells it from its namesakes, and last with its id. */
    String among(List<RunName> all) {
        List<RunName> namesakes = all.stream()
                .filter(other -> other.model.marked(other.name).equals(model.marked(name)))
                .toList();
        long alike = namesakes.stream().filter(other -> other.format == format).count();
        List<String> notes = new ArrayList<>(model.marks());
        if (format != null && alike < namesakes.size()) {
            notes.add(format.name().toLowerCase(Locale.ROOT));
        }
        if (alike > 1) {
            notes.add("run " + run);
        }
        return notes.isEmpty() ? name : name + " (" + String.join(", ", notes) + ")";
    }
}
