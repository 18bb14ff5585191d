package oneply.app.models;

/**
 * What removing a model did.
 *
 * @param builtIn whether the name remains, with its built-in settings
 * @param freedBytes the size of the downloaded files that were deleted
 * @param ready whether it can still be used, for a local model from a copy that is not ours to delete
 */
public record Removal(String removed, boolean builtIn, long freedBytes, boolean ready) {}
