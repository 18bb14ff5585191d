package oneply.inference.tokenizer;

import java.text.Normalizer;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.inference.files.Config;

/** The {@code normalizer} section. */
final class Normalisers {
    private Normalisers() {}

    static UnaryOperator<String> read(Config section) {
        if (!section.present()) {
            return text -> text;
        }
        Config type = section.get("type");
        return switch (type.text()) {
            case "NFC", "NFD", "NFKC", "NFKD" -> unicode(Normalizer.Form.valueOf(type.text()));
            case "Prepend" -> prepending(section.get("prepend").text());
            case "Replace" ->
                replacing(section.get("pattern"), section.get("content").text());
            case "Sequence" ->
                inTurn(section.get("normalizers").items().stream()
                        .map(Normalisers::read)
                        .toList());
            default -> throw type.unsupported();
        };
    }

    private static UnaryOperator<String> unicode(Normalizer.Form form) {
        return text -> Normalizer.normalize(text, form);
    }

    private static UnaryOperator<String> prepending(String mark) {
        return text -> text.isEmpty() ? text : mark + text;
    }

    private static UnaryOperator<String> replacing(Config pattern, String replacement) {
        Pattern compiled = Splitters.pattern(pattern);
        return text -> compiled.matcher(text).replaceAll(Matcher.quoteReplacement(replacement));
    }

    private static UnaryOperator<String> inTurn(List<UnaryOperator<String>> steps) {
        return text -> {
            String result = text;
            for (UnaryOperator<String> step : steps) {
                result = step.apply(result);
            }
            return result;
        };
    }
}
