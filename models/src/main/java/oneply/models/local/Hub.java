package oneply.models.local;

import java.net.URI;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import oneply.lab.fault.BadInputException;
import oneply.models.hosted.Addresses;
import org.jspecify.annotations.Nullable;

/** The Hugging Face variables, with the meanings that its own client gives them. */
record Hub(Map<String, String> environment) {
    private static final Set<String> TRUE = Set.of("1", "ON", "YES", "TRUE");

    /** Without a slash at the end. */
    String endpoint() {
        return variable("HF_ENDPOINT")
                .map(text ->
                        Addresses.shown(Addresses.parse(text, "HF_ENDPOINT")).replaceAll("/+$", ""))
                .orElse("https://huggingface.co");
    }

    URI address(Repository from, PinnedFile file) {
        return address(from.id(), from.revision(), file.path());
    }

    URI address(String repository, String revision, String path) {
        return URI.create(endpoint() + "/" + repository + "/resolve/" + revision + "/" + path);
    }

    /** As an offer names it. */
    String source(String repositories) {
        return repositories + " at " + endpoint();
    }

    @Nullable
    String token() {
        String token = variable("HF_TOKEN").orElse(null);
        if (token != null && !token.matches("\\p{Graph}+")) {
            throw new BadInputException(
                    "HF_TOKEN has a space or a character outside ASCII in it. Correct or unset it.");
        }
        return token;
    }

    boolean offline() {
        return variable("HF_HUB_OFFLINE")
                .filter(value -> TRUE.contains(value.toUpperCase(Locale.ROOT)))
                .isPresent();
    }

    /** The folder in the shared cache that holds a folder for each revision of a repository. */
    Path snapshots(String repository) {
        Path cache = folder("HF_HUB_CACHE")
                .or(() -> folder("HUGGINGFACE_HUB_CACHE"))
                .or(() -> folder("HF_HOME").map(home -> home.resolve("hub")))
                .orElseGet(
                        () -> folder("XDG_CACHE_HOME").orElse(path("~/.cache")).resolve("huggingface/hub"));
        return cache.resolve("models--" + repository.replace("/", "--")).resolve("snapshots");
    }

    /** Expands a leading tilde, which no shell does in a file or in every {@code NAME=~/folder}. */
    Path path(String text) {
        boolean tilde = text.equals("~") || text.startsWith("~/");
        return Path.of(tilde ? variable("HOME").orElse(System.getProperty("user.home")) + text.substring(1) : text);
    }

    private Optional<Path> folder(String name) {
        return variable(name).map(this::path);
    }

    private Optional<String> variable(String name) {
        return Optional.ofNullable(environment.get(name)).map(String::strip).filter(value -> !value.isEmpty());
    }
}
