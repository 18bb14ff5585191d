package oneply.rules.pgn;

import org.jspecify.annotations.Nullable;

/** Tells apart the words of movetext, in the spellings that people and programs use. */
final class Words {
    /** Evaluation signs, in ASCII and as chess typography has them. */
    private static final String SIGNS = "!?+-=/#~<>&\u2013\u2212±∓⩲⩱∞□⨀⟳↑→⇆∆Δ";

    private Words() {}

    /** The result that the word stands for, in its standard spelling. */
    static @Nullable String result(String word) {
        return switch (plainDashes(word)) {
            case "1-0" -> "1-0";
            case "0-1" -> "0-1";
            case "1/2-1/2", "1/2", "½-½", "½", "0.5-0.5" -> "1/2-1/2";
            case "*" -> PgnGame.UNDECIDED;
            default -> null;
        };
    }

    /** A result with hyphens for its dashes and colons, and no spaces. */
    static String plainDashes(String word) {
        return word.replace('\u2013', '-')
                .replace('\u2014', '-')
                .replace(':', '-')
                .replace("\ufffd\ufffd\ufffd", "½")
                .replace("\ufffd-\ufffd", "½")
                .replace(Tokenizer.LOST, '-')
                .replace(" ", "");
    }

    /** The move in a word, without its number or signs: empty if the word is only those. */
    static String move(String word) {
        if (isNullMove(word)) {
            return word;
        }
        int start = word.startsWith("$") ? 1 : 0;
        while (start < word.length() && word.charAt(start) >= '0' && word.charAt(start) <= '9') {
            start++;
        }
        if (start < word.length() && !isDot(word.charAt(start))) {
            start = 0;
        }
        while (start < word.length() && isDot(word.charAt(start))) {
            start++;
        }
        int end = word.length();
        while (end > start && SIGNS.indexOf(word.charAt(end - 1)) >= 0) {
            end--;
        }
        String move = word.substring(start, isNullMove(word.substring(start)) ? word.length() : end);
        return move.equals("e.p.") || move.equals("e.p") || move.equals("ep") || move.equals("N") ? "" : move;
    }

    static boolean isNullMove(String move) {
        return move.equals("--") || move.equals("Z0") || move.equals("0000") || move.equals("@@@@");
    }

    /** Whether the word starts with a move number and its dot. */
    static boolean isNumbered(String word) {
        int digits = 0;
        while (digits < word.length() && word.charAt(digits) >= '0' && word.charAt(digits) <= '9') {
            digits++;
        }
        return digits > 0 && digits < word.length() && isDot(word.charAt(digits));
    }

    /** The text on one line, with single spaces. */
    static String squeeze(String text) {
        StringBuilder squeezed = new StringBuilder();
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) > ' ') {
                squeezed.append(text.charAt(i));
            } else if (i > 0 && text.charAt(i - 1) > ' ') {
                squeezed.append(' ');
            }
        }
        return squeezed.toString().trim();
    }

    private static boolean isDot(char c) {
        return c == '.' || c == '…';
    }
}
