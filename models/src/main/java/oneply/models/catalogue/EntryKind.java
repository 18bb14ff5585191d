package oneply.models.catalogue;

import java.util.List;

/** One kind of model that the models file can declare. A new kind is one of these, handed to the {@link Catalogue}. */
public interface EntryKind {
    /** The value of an entry's {@code kind} field. */
    String id();

    /** The models of this kind that exist without being declared. An entry of such a name adjusts that model. */
    default List<String> builtIn() {
        return List.of();
    }

    /** Whether an entry of this name can only adjust a built-in model. If not, a user's own declaration replaces it. */
    default boolean reserves(String name) {
        return builtIn().contains(name);
    }

    /**
     * Builds an entry. Any field that it does not ask for is then reported as unknown.
     *
     * @param fields empty for a built-in model that the file does not mention
     * @param catalogue for a model that is built on another
     */
    ModelEntry read(String name, Fields fields, Catalogue catalogue);
}
