package oneply.app.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A report written once and laid out for the terminal or as Markdown. All text is given plain, and escaped here. */
public final class Document {
    private final List<Block> blocks = new ArrayList<>();

    private record Block(String text, String markdown) {}

    public Document heading(int level, String title) {
        return add(Prose.wrap("", title), "#".repeat(level) + " " + Prose.markdown(title));
    }

    public Document paragraph(String text) {
        return add(Prose.wrap("", text), Prose.markdown(text));
    }

    /** Gives a run's label ahead of all else but the title, unless the title has it. */
    public Document labelled(String label) {
        boolean titled = !blocks.isEmpty() && blocks.get(0).markdown().startsWith("# ");
        if (!titled || !blocks.get(0).text().contains(label + ": ")) {
            blocks.add(titled ? 1 : 0, new Block(Prose.wrap("Label: ", label), "Label: " + Prose.markdown(label)));
        }
        return this;
    }

    public Document verdict(String text) {
        return add(Prose.wrap("", text), "**" + Prose.markdown(text) + "**");
    }

    /** A verdict that is not wrapped, so that it can be copied as one line. */
    public Document headline(String text) {
        return add(Prose.plain(text), "**" + Prose.markdown(text) + "**");
    }

    public Document notes(List<String> notes) {
        return add(lines(notes, note -> Prose.wrap("Note: ", note)), lines(notes, note -> "- " + Prose.markdown(note)));
    }

    /** Values by their labels, in the map's order. */
    public Document facts(Map<String, String> facts) {
        int width = 2 + facts.keySet().stream().mapToInt(String::length).max().orElse(0);
        Table table = new Table("", "");
        facts.forEach(table::row);
        return add(
                lines(
                        facts.entrySet(),
                        fact -> Prose.wrap(
                                fact.getKey() + " ".repeat(width - fact.getKey().length()), fact.getValue())),
                table.markdown());
    }

    /** Left out if it has no rows. */
    public Document table(Table table) {
        return table.isEmpty() ? this : add(table.text(), table.markdown());
    }

    /** With a line beneath it that says how to read it. */
    public Document table(Table table, String caption) {
        return table.isEmpty()
                ? this
                : add(
                        table.text() + "\n" + Prose.wrap("", caption),
                        table.markdown() + "\n\n" + Prose.markdown(caption));
    }

    /** Left out if none of its tables has a row. The introduction may be empty. */
    public Document section(String title, String introduction, Table... tables) {
        if (!Arrays.stream(tables).allMatch(Table::isEmpty)) {
            heading(2, title).paragraph(introduction);
            Arrays.stream(tables).forEach(this::table);
        }
        return this;
    }

    /** Lines of our own making, such as a board, shown as they are. */
    public Document figure(String lines) {
        return add(lines, "```text\n" + lines + "\n```");
    }

    /** A user's own lines, shown as they are. Indented, since they could close a fence. It must not follow a list. */
    public Document quotation(String lines) {
        String indented = Prose.lines(lines).indent(4).stripTrailing();
        return add(indented, indented);
    }

    /** Within {@link Prose#WIDTH} columns if its tables are, and without a final line break. */
    public String text() {
        return blocks.stream().map(Block::text).collect(Collectors.joining("\n\n"));
    }

    public String markdown() {
        return blocks.stream().map(Block::markdown).collect(Collectors.joining("\n\n", "", "\n"));
    }

    private Document add(String text, String markdown) {
        if (!text.isEmpty()) {
            blocks.add(new Block(text, markdown));
        }
        return this;
    }

    private static <T> String lines(Collection<T> items, Function<T, String> line) {
        return items.stream().map(line).collect(Collectors.joining("\n"));
    }
}
