package oneply.download;

import java.util.Locale;

/**
 * What a user is asked to agree to. Consent holds only while every field stays the same.
 *
 * @param source where it comes from, without credentials
 * @param bytes the size of the download
 */
public record Offer(String name, String source, String revision, String licence, long bytes) {

    /** The terms, a line each, to show before asking. */
    public String text() {
        return "Source:   " + source + "\nRevision: " + revision + "\nLicence:  " + licence + "\nDownload: "
                + size(bytes);
    }

    /** A size in decimal units, such as "161 MB". */
    public static String size(long bytes) {
        if (bytes >= 1_000_000_000) {
            return String.format(Locale.ROOT, "%.2f GB", bytes / 1e9);
        } else if (bytes >= 1_000_000) {
            return String.format(Locale.ROOT, bytes < 10_000_000 ? "%.1f MB" : "%.0f MB", bytes / 1e6);
        }
        return String.format(Locale.ROOT, "%,d bytes", bytes);
    }
}
