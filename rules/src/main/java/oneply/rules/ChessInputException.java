package oneply.rules;

/** Text that is not chess, or a position or move that the rules forbid. The message names the fault. */
public final class ChessInputException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 40;

    public ChessInputException(String message) {
        super(message);
    }

    /** Input as a message should show it: in quotes, cut short, and without control characters. */
    public static String quote(String input) {
        StringBuilder quoted = new StringBuilder("'");
        for (int i = 0; i < Math.min(input.length(), LONGEST_QUOTE); i++) {
            char c = input.charAt(i);
            quoted.append(c < ' ' || (c >= 0x7f && c < 0xa0) ? '?' : c);
        }
        return quoted.append(input.length() > LONGEST_QUOTE ? "...'" : "'").toString();
    }
}
