package oneply.app.kinds.study.report;

import java.util.Arrays;
import java.util.Collection;
import java.util.Locale;
import java.util.function.Function;
import java.util.stream.Collectors;
import oneply.app.report.Prose;

/** Markup. Whatever else is put into it is escaped, so that no name or message can become a tag. */
record Html(String markup) {
    static final Html NOTHING = new Html("");

    /** The template is ours, with {@code %s} for each part. A fraction is written to one decimal. */
    @SuppressWarnings("AnnotateFormatMethod") // The parts are all turned into text first.
    static Html of(String template, Object... parts) {
        return new Html(
                template.formatted(Arrays.stream(parts).map(Html::escaped).toArray()));
    }

    static <T> Html each(Collection<T> items, Function<T, Html> piece) {
        return new Html(items.stream().map(item -> piece.apply(item).markup).collect(Collectors.joining("\n")));
    }

    private static String escaped(Object part) {
        if (part instanceof Html html) {
            return html.markup;
        } else if (part instanceof Double number) {
            return String.format(Locale.ROOT, "%.1f", number);
        }
        return Prose.plain(part.toString())
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }
}
