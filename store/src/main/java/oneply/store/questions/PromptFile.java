package oneply.store.questions;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import oneply.lab.decision.Prompt;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.PromptText;
import oneply.store.files.TextFile;

/** Reads a user's prompt. */
public final class PromptFile {
    private PromptFile() {}

    public static Prompt read(Path file) {
        try (TextFile text = TextFile.open(file)) {
            List<String> lines = new ArrayList<>();
            long characters = 0;
            for (String line = text.readLine(); line != null; line = text.readLine()) {
                characters += line.length() + 1;
                if (characters > PromptText.MAX_CHARACTERS) {
                    throw new BadInputException(text.name() + " has more than " + PromptText.MAX_CHARACTERS
                            + " characters, the most for a prompt. Shorten it.");
                }
                lines.add(line);
            }
            return PromptText.read(text.name(), lines);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
