package oneply.app.report;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** A report written once and laid out for the terminal or as Markdown. All text is given plain, and escaped here. */
public final class Document {
    private final List<String> blocks = new ArrayList<>();
    private final boolean markdown;

    private Document(boolean markdown) {
        this.markdown = markdown;
    }

    public static Document text() {
        return new Document(false);
    }

    public static Document markdown() {
        return new Document(true);
    }

    public Document heading(int level, String title) {
        return add(markdown ? "#".repeat(level) + " " + Prose.markdown(title) : Prose.wrap("", title));
    }

    public Document paragraph(String text) {
        return add(markdown ? Prose.markdown(text) : Prose.wrap("", text));
    }

    public Document verdict(String text) {
        return markdown ? add("**" + Prose.markdown(text) + "**") : paragraph(text);
    }

    public Document notes(List<String> notes) {
        return add(notes.stream()
                .map(note -> markdown ? "- " + Prose.markdown(note) : Prose.wrap("Note: ", note))
                .collect(Collectors.joining("\n")));
    }

    /** Left out if it has no rows. */
    public Document table(Table table) {
        return table.isEmpty() ? this : add(markdown ? table.markdown() : table.text());
    }

    /** Lines of our own making, such as a board, shown as they are. */
    public Document figure(String lines) {
        return add(markdown ? "```text\n" + lines + "\n```" : lines);
    }

    public String render() {
        return String.join("\n\n", blocks) + "\n";
    }

    private Document add(String block) {
        if (!block.isEmpty()) {
            blocks.add(block);
        }
        return this;
    }
}
