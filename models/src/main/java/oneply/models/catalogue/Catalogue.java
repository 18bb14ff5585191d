package oneply.models.catalogue;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import oneply.lab.decision.Precision;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.Remedy;

/** Every model by name. A faulty entry in the models file stops no other model, and can still be removed. */
public final class Catalogue {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");
    private static final String NAME_RULE =
            "a name has up to 64 letters, digits, dots, hyphens and underscores, and starts with a letter or digit.";

    private final Path path;
    private final Map<String, ModelEntry> fixed = new LinkedHashMap<>();
    private final List<EntryKind> kinds;

    /**
     * Opens nothing yet.
     *
     * @param fixed entries that the file cannot change, such as the baselines
     * @param kinds what the file can declare; an entry that names no kind is of the first
     */
    public Catalogue(Path file, List<ModelEntry> fixed, List<EntryKind> kinds) {
        this.path = file;
        this.kinds = List.copyOf(kinds);
        fixed.forEach(entry -> this.fixed.put(entry.declaration().name(), entry));
    }

    /** The built-in models, those that were added, then the fixed entries. */
    public List<String> names() {
        Set<String> names = new LinkedHashSet<>();
        kinds.forEach(kind -> names.addAll(kind.builtIn()));
        file().read().models().fieldNames().forEachRemaining(names::add);
        names.addAll(fixed.keySet());
        return List.copyOf(names);
    }

    public boolean builtIn(String name) {
        return fixed.containsKey(name) || owner(name, inFile(name)).isPresent();
    }

    /** Whether the file declares this name with that {@code kind}, faulty or not. */
    public boolean declares(String name, String kind) {
        return file().read().models().path(name).path("kind").asText().equals(kind);
    }

    /** Whether the file has an entry of this name, sound or not. */
    public boolean inFile(String name) {
        return file().read().models().has(name);
    }

    /** The entry that this name means, then its base if it is a fit. */
    public List<String> madeOf(String name) {
        return entry(name) instanceof FittedEntry fitted
                ? List.of(Precision.base(name), Precision.base(fitted.fit().base()))
                : List.of(Precision.base(name));
    }

    /** The text of a models file that declares these models as this one does, and no other. */
    public String excerpt(List<String> names) {
        return ModelsFile.whole(file().read().models().retain(names)).toString();
    }

    /** A name may end in a {@link Precision}. */
    public ModelEntry entry(String name) {
        if (Precision.of(name) == Precision.INT8 && Precision.of(Precision.base(name)) != Precision.INT8) {
            return entry(Precision.base(name)).int8();
        }
        ModelEntry entry = fixed.get(name);
        if (entry != null) {
            return entry;
        }
        ModelsFile.Contents contents = file().read();
        if (contents.models().has(name)) {
            return read(name, contents.fields(name), true);
        }
        if (!builtIn(name)) {
            throw unknown(name);
        }
        return read(name, new Fields(ModelsFile.MAPPER.createObjectNode(), "Model '" + name + "'"), false);
    }

    /**
     * Checks a declaration and saves it. For a built-in model the fields adjust it, on top of earlier adjustments.
     *
     * @param replace whether an entry of that name may be overwritten
     */
    public ModelEntry add(String name, Map<String, ?> fields, boolean replace) {
        String place = "Cannot add '" + name + "'";
        file().update(models -> {
            requireFree(name, models.has(name) && !replace);
            ObjectNode entry = ModelsFile.MAPPER.createObjectNode();
            if (!replace && models.get(name) instanceof ObjectNode earlier) {
                entry.setAll(earlier);
            }
            entry.setAll(ModelsFile.MAPPER.<ObjectNode>valueToTree(fields));
            read(name, new Fields(entry, place), true);
            models.set(name, entry);
        });
        return entry(name);
    }

    /** Fails as {@link #add} would for the name alone. */
    public void requireAddable(String name, boolean replace) {
        requireFree(name, inFile(name) && !replace);
    }

    /** Removes a declaration, or the adjustments to a built-in model. */
    public void remove(String name) {
        file().update(models -> {
            if (models.remove(name) == null) {
                throw fixed.containsKey(name) || owner(name, false).isPresent()
                        ? new BadInputException("'" + name + "' is built in and cannot be removed.")
                        : unknown(name);
            }
        });
    }

    /** Made at each use, so that a command that needs no model does not start a JSON mapper. */
    private ModelsFile file() {
        return new ModelsFile(path);
    }

    private void requireFree(String name, boolean taken) {
        String place = "Cannot add '" + name + "': ";
        if (fixed.containsKey(name)) {
            throw new BadInputException(place + "that name is built in. Choose another.");
        } else if (taken && owner(name, true).isEmpty()) {
            throw new BadInputException(
                    place + "it exists.",
                    new Remedy(
                            "Choose another name, or pass --replace.",
                            "Choose another name, or tick “Replace an earlier fit of this name”."));
        } else if (!NAME.matcher(name).matches()) {
            throw new BadInputException(place + NAME_RULE);
        }
    }

    private ModelEntry read(String name, Fields fields, boolean declared) {
        if (!NAME.matcher(name).matches()) {
            throw fields.fault(NAME_RULE);
        }
        Optional<EntryKind> owner = owner(name, declared);
        EntryKind[] allowed = owner.map(List::of).orElse(kinds).toArray(EntryKind[]::new);
        ModelEntry entry =
                fields.oneOf("kind", allowed, EntryKind::id).orElse(allowed[0]).read(name, fields, this);
        fields.rejectUnknown();
        return entry;
    }

    private Optional<EntryKind> owner(String name, boolean declared) {
        return kinds.stream()
                .filter(kind -> declared ? kind.reserves(name) : kind.builtIn().contains(name))
                .findFirst();
    }

    private NotFoundException unknown(String name) {
        return new NotFoundException("There is no model '" + name + "'. The models are " + String.join(", ", names())
                + ". `oneply models add` declares another.");
    }
}
