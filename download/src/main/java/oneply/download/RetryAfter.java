package oneply.download;

import java.net.http.HttpHeaders;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The pause that a server asks for, in any of its four spellings. */
public final class RetryAfter {
    private static final Pattern NUMBER = Pattern.compile("\\d{1,12}(\\.\\d+)?");

    /** No requests remain for so many seconds, as the Hugging Face Hub says it. */
    private static final Pattern USED_UP = Pattern.compile("\\br=0\\s*;\\s*t=(\\d+)");

    private RetryAfter() {}

    public static Optional<Duration> of(HttpHeaders headers, Clock clock) {
        Optional<String> value = headers.firstValue("Retry-After");
        // A date is read against the server's own clock, since ours may be off by more than the pause.
        Instant now = headers.firstValue("Date").flatMap(RetryAfter::date).orElseGet(clock::instant);
        return headers.firstValue("Retry-After-Ms")
                .flatMap(text -> number(text, 1))
                .or(() -> value.flatMap(text -> number(text, 1000)))
                .or(() -> value.flatMap(RetryAfter::date)
                        .map(then -> then.isAfter(now) ? Duration.between(now, then) : Duration.ZERO))
                .or(() -> headers.firstValue("RateLimit")
                        .map(USED_UP::matcher)
                        .filter(Matcher::find)
                        .flatMap(limit -> number(limit.group(1), 1000)));
    }

    private static Optional<Duration> number(String text, int millisEach) {
        return NUMBER.matcher(text).matches()
                ? Optional.of(Duration.ofMillis((long) Math.ceil(Double.parseDouble(text) * millisEach)))
                : Optional.empty();
    }

    private static Optional<Instant> date(String text) {
        try {
            return Optional.of(DateTimeFormatter.RFC_1123_DATE_TIME.parse(text, Instant::from));
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }
}
