package oneply.lab.setting;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import oneply.lab.fault.BadInputException;
import oneply.rules.ChessInputException;
import org.jspecify.annotations.Nullable;

/**
 * All that is declared of one {@link Setting}.
 *
 * @param name the field, in snake_case
 * @param type of one value, boxed
 */
public record Declaration(
        String name,
        Class<?> type,
        boolean list,
        boolean required,
        String label,
        String help,
        String placeholder,
        @Nullable String byDefault,
        @Nullable String word,
        Bounds bounds,
        List<String> without) {
    /** An enum's values as users spell them; empty for any other type. */
    public List<String> choices() {
        return type.isEnum()
                ? Arrays.stream(type.getEnumConstants())
                        .map(value -> ((Enum<?>) value)
                                .name()
                                .toLowerCase(Locale.ROOT)
                                .replace('_', '-'))
                        .filter(choice -> !without.contains(choice))
                        .toList()
                : List.of();
    }

    public @Nullable Object defaultValue() {
        return value(null);
    }

    /** What a user gave, parsed if it is text, and checked. Null stands for a setting that was left out. */
    @Nullable
    Object value(@Nullable Object given) {
        if (list) {
            return given instanceof List<?> values
                    ? values.stream().map(this::one).toList()
                    : List.of();
        } else if (given == null && byDefault == null) {
            return type == Boolean.class ? false : null;
        }
        return one(given == null ? requireNonNull(byDefault) : given);
    }

    void check(Number value) {
        if (!bounds.admits(value.doubleValue())) {
            throw refusal(bounds.text(), Bounds.plain(value) + (bounds.why().isEmpty() ? "" : ": " + bounds.why()));
        }
    }

    private @Nullable Object one(Object given) {
        Object value = given instanceof String text ? parse(text) : type.cast(given);
        if (value instanceof Number number) {
            check(number);
        }
        return value;
    }

    private @Nullable Object parse(String text) {
        if (type == String.class) {
            return text;
        } else if (text.equalsIgnoreCase(word)) {
            return null;
        }
        List<String> words = type == Boolean.class ? List.of("true", "false") : choices();
        if (!words.isEmpty()) {
            int index = words.indexOf(text.toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw refusal("one of " + String.join(", ", words), ChessInputException.quote(text));
            }
            return type.isEnum() ? constant(words.get(index)) : Boolean.valueOf(index == 0);
        }
        try {
            if (type == Double.class) {
                return new BigDecimal(text.strip()).doubleValue();
            }
            return type == Long.class ? (Object) Long.valueOf(text) : (Object) Integer.valueOf(text);
        } catch (NumberFormatException e) {
            String whole = !text.matches("[-+]?\\d+") ? "" : type == Long.class ? " below 2^63" : " below 2^31";
            throw refusal(
                    type == Double.class ? "a number" : "a whole number" + whole, ChessInputException.quote(text));
        }
    }

    private Object constant(String choice) {
        return Arrays.stream(type.getEnumConstants())
                .filter(value -> ((Enum<?>) value).name().equalsIgnoreCase(choice.replace('-', '_')))
                .findFirst()
                .orElseThrow();
    }

    private BadInputException refusal(String expected, String found) {
        return BadInputException.inSetting(
                name, "must be " + expected + (word == null ? "" : " or " + word) + ", not " + found);
    }
}
