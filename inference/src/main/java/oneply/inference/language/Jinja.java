package oneply.inference.language;

import com.hubspot.jinjava.Jinjava;
import com.hubspot.jinjava.JinjavaConfig;
import com.hubspot.jinjava.LegacyOverrides;
import com.hubspot.jinjava.interpret.RenderResult;
import com.hubspot.jinjava.loader.ResourceNotFoundException;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Renders a chat template as Python's Jinja does under {@code transformers}. A template can reach no file or class. */
final class Jinja {
    private static final int MOST_OUTPUT = 1 << 20;
    private static final int MOST_ITEMS = 1_000;
    private static final int MOST_DEPTH = 16;

    /** The date is fixed, so that a run can be resumed and repeated on another day. Llama 3.1 has the same one. */
    private static final String FUNCTIONS = "{% macro strftime_now(format) %}{% set date = format|replace('%d', '26')"
            + "|replace('%b', 'Jul')|replace('%B', 'July')|replace('%m', '07')|replace('%Y', '2024')"
            + "|replace('%-d', '26')|replace('%A', 'Friday')|replace('%H', '00')|replace('%M', '00')|replace('%S', '00') %}"
            + "{% if '%' in date %}{{ unknown_date_format() }}{% endif %}{{ date }}{% endmacro %}";

    private static final Pattern NAMESPACE = Pattern.compile("namespace\\([^()]*\\)");

    private Jinja() {}

    /** @throws IllegalArgumentException with the library's first complaint */
    static String render(String template, Map<String, ?> variables) {
        Jinjava jinjava = new Jinjava(JinjavaConfig.newBuilder()
                .withTrimBlocks(true)
                .withLstripBlocks(true)
                .withNestedInterpretationEnabled(false)
                .withEnableRecursiveMacroCalls(true)
                .withMaxMacroRecursionDepth(MOST_DEPTH)
                .withMaxOutputSize(MOST_OUTPUT)
                .withMaxStringLength(MOST_OUTPUT)
                .withMaxListSize(MOST_ITEMS)
                .withRangeLimit(MOST_ITEMS)
                .withLegacyOverrides(LegacyOverrides.newBuilder()
                        .withParseWhitespaceControlStrictly(true)
                        .withUseNaturalOperatorPrecedence(true)
                        .withUseTrimmingForNotesAndExpressions(true)
                        .withAllowAdjacentTextNodes(true)
                        .withEvaluateMapKeys(true)
                        .withIterateOverMapKeys(true)
                        .build())
                .build());
        jinjava.setResourceLocator((name, charset, interpreter) -> {
            throw new ResourceNotFoundException("a chat template may not read " + name);
        });
        RenderResult result = jinjava.renderForResult(FUNCTIONS + translated(template), variables);
        // A mere warning also means that something was left out.
        if (result.hasErrors()) {
            throw new IllegalArgumentException(result.getErrors().get(0).getMessage());
        }
        return result.getOutput();
    }

    /** What published templates write, and jinjava lacks or binds in another order. */
    private static String translated(String template) {
        String text = template.replaceAll("\\r\\n?", "\n")
                .replaceAll("\\n\\z", "")
                .replaceAll("(\\{%-?\\s*)generation(\\s*-?%})", "$1if true$2")
                .replaceAll("(\\{%-?\\s*)endgeneration(\\s*-?%})", "$1endif$2")
                .replaceAll("\\bnot ([\\w.\\[\\]']+) is (defined|none|string|mapping)\\b", "$1 is not $2")
                .replace("[::-1]", "|reverse|list")
                .replace(".startswith(", ".startsWith(")
                .replace(".endswith(", ".endsWith(");
        return NAMESPACE
                .matcher(text)
                .replaceAll(call ->
                        Matcher.quoteReplacement(call.group().replaceAll("=([^,='\"]+ [-+] \\d+)(?=[,)])", "=($1)")));
    }
}
