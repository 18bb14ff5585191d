package oneply.rules.pgn;

import static oneply.rules.ChessInputException.quote;
import static oneply.rules.pgn.Lookahead.END;

import java.io.IOException;
import java.io.Reader;
import java.util.function.Predicate;

/** Splits PGN text into tokens, in bounded memory however long its lines are. */
final class Tokenizer {
    static final int LONGEST_COMMENT = 1_000_000;
    static final int LONGEST_TAG = 10_000;

    /** What is left of any Latin-1 character read as UTF-8: a no-break space, a dash, a curled quote, a sign. */
    static final char LOST = '\ufffd';

    private static final int LONGEST_WORD = 255;
    private static final String DELIMITERS = "[]{}();$*";
    /** Word processors curl the quotes. A value that opens with a straight one closes only with a straight one. */
    private static final String QUOTES = "\"\u201c\u201d" + LOST;

    private final Lookahead text;
    private final Predicate<String> fitsGame;
    private boolean started;

    /** {@code fitsGame} says whether a word could come next in the game, as a move or as its result. */
    Tokenizer(Reader source, Predicate<String> fitsGame) {
        text = new Lookahead(source);
        this.fitsGame = fitsGame;
    }

    Token next() throws IOException {
        int lineBreaks = skipSpace();
        long line = text.line();
        return switch (text.peek(0)) {
            case END -> new Token.End(line);
            case '[' -> tag(line, lineBreaks > 1);
            case '{' -> comment(line);
            case '(', ')' -> new Token.Bracket(line, text.take(1).equals("("));
            case '*', ']', '}' -> new Token.Word(line, text.take(1));
            default -> word(line);
        };
    }

    void skipRestOfLine() throws IOException {
        text.skipRestOfLine();
    }

    /** Passes white space, {@code ;} comments and {@code %} lines, and returns how many line breaks that was. */
    private int skipSpace() throws IOException {
        int lineBreaks = 0;
        for (int c = text.peek(0); c != END; c = text.peek(0)) {
            if (c == ';' || (c == '%' && (lineBreaks > 0 || !started))) {
                text.skipRestOfLine();
            } else if (isSpace(c) || (c == LOST && !seesDraw())) {
                lineBreaks += c == '\n' ? 1 : 0;
                text.skip(1);
            } else {
                break;
            }
        }
        started = true;
        return lineBreaks;
    }

    /** Files joined end to end have byte-order marks in the middle, and text from web pages has invisible spaces. */
    private static boolean isSpace(int c) {
        return c <= ' ' || (c >= 0xa0 && (Character.isSpaceChar(c) || c == '\ufeff' || c == '\u200b'));
    }

    /** Three lost characters are ½–½ only where a game ends. */
    private boolean seesDraw() throws IOException {
        int next = 3;
        while (next < LONGEST_WORD && text.peek(next) != END && isSpace(text.peek(next))) {
            next++;
        }
        return text.sees(0, "\ufffd-\ufffd")
                || (text.sees(0, "\ufffd\ufffd\ufffd")
                        && (text.peek(next) == END || text.peek(next) == '[' || text.sees(next, "1.")));
    }

    private Token word(long line) throws IOException {
        if (text.peek(0) == LOST) {
            return new Token.Word(line, text.take(3));
        }
        int length = wordEnd(0);
        if (text.peek(length) == LOST) {
            return new Token.Word(line, text.take(pastLostDashes(length)).replace(LOST, '-'));
        }
        return new Token.Word(line, text.take(length));
    }

    private int wordEnd(int start) throws IOException {
        int at = start + 1;
        while (at < LONGEST_WORD && inWord(text.peek(at))) {
            at++;
        }
        return at;
    }

    private static boolean inWord(int c) {
        return !isSpace(c) && c != LOST && DELIMITERS.indexOf(c) < 0;
    }

    /** The position tells a lost dash from a lost space: of "e2-e4" and "e2 e4", at most one is legal. */
    private int pastLostDashes(int firstEnd) throws IOException {
        if (text.sees(firstEnd - 1, "O\ufffd".repeat(4) + "O") || text.sees(firstEnd - 1, "0\ufffd".repeat(4) + "0")) {
            // Nothing says which side castled long, so all of it is one word, and the game is refused.
            return firstEnd + 8;
        }
        int longest = firstEnd;
        int end = firstEnd;
        for (int dashes = 0; dashes < 2 && text.peek(end) == LOST && inWord(text.peek(end + 1)); dashes++) {
            if (text.sees(end, "\ufffd0\ufffd1") && !inWord(text.peek(pastGap(end + 4)))) {
                // That zero begins the result. It does not make a castling long.
                break;
            }
            end = wordEnd(end + 1);
            StringBuilder word = new StringBuilder();
            for (int at = 0; at < end; at++) {
                word.append(text.peek(at) == LOST ? '-' : (char) text.peek(at));
            }
            longest = fitsGame.test(word.toString()) ? end : longest;
        }
        return longest;
    }

    private Token tag(long line, boolean afterBlankLine) throws IOException {
        int nameStart = pastGap(1);
        int at = pastName(nameStart);
        int nameLength = at - nameStart;
        // Unless a straight quote follows, a lost character is the curled one, and of two the first is a space.
        at = text.peek(pastGap(at)) == '"' ? pastGap(at) : pastBlanks(text.sees(at, "\ufffd\ufffd") ? at + 1 : at);
        if (nameLength == 0 || !isQuote(at)) {
            return malformedTag(line);
        }
        boolean curled = text.peek(at) != '"';
        StringBuilder value = new StringBuilder();
        for (at++; at < LONGEST_TAG && !endsLine(at); at++) {
            int closing = curled ? pastBlanks(at + 1) : pastGap(at + 1);
            if ((curled ? isQuote(at) : text.peek(at) == '"') && text.peek(closing) == ']') {
                String name = text.take(closing + 1).substring(nameStart, nameStart + nameLength);
                return new Token.Tag(line, name, value.toString(), afterBlankLine);
            }
            at += isEscape(at) ? 1 : 0;
            value.append((char) text.peek(at));
        }
        return malformedTag(line);
    }

    /** A backslash before the quote that ends the line's tag was not meant as an escape. */
    private boolean isEscape(int at) throws IOException {
        return text.sees(at, "\\\\")
                || (text.sees(at, "\\\"") && !(text.peek(at + 2) == ']' && endsLine(pastBlanks(at + 3))));
    }

    private Token malformedTag(long line) throws IOException {
        int length = 0;
        while (length < LONGEST_WORD && !endsLine(length)) {
            length++;
        }
        String start = text.take(length);
        text.skipRestOfLine();
        return new Token.Malformed(line, quote(start) + " is not a tag such as [White \"Name\"]", true);
    }

    /** By the standard the first closing brace ends a comment, but nested braces are honoured where they balance. */
    private Token comment(long line) throws IOException {
        int firstClose = 0;
        int depth = 0;
        int at = 0;
        for (; at < LONGEST_COMMENT && text.peek(at) != END && !nextGameStarts(at); at++) {
            int c = text.peek(at);
            depth += c == '{' ? 1 : c == '}' ? -1 : 0;
            if (depth == 0) {
                return takeComment(line, at);
            }
            firstClose = c == '}' && firstClose == 0 ? at : firstClose;
        }
        if (firstClose > 0) {
            return takeComment(line, firstClose);
        }
        text.skip(at);
        return new Token.Malformed(line, "a comment opens with { and is never closed", false);
    }

    private Token takeComment(long line, int closingBrace) {
        return new Token.Comment(line, text.take(closingBrace + 1).substring(1, closingBrace));
    }

    /** Keeps one unclosed comment from swallowing the games that follow it. */
    private boolean nextGameStarts(int at) throws IOException {
        if (text.sees(at, "\n\n[")) {
            return isQuote(pastBlanks(pastName(at + 3)));
        }
        return text.sees(at, "\n[Event \"");
    }

    private int pastName(int at) throws IOException {
        while (at < LONGEST_TAG + LONGEST_COMMENT && isNameCharacter(text.peek(text.peek(at) == LOST ? at + 1 : at))) {
            at++;
        }
        return at;
    }

    static boolean isNameCharacter(int c) {
        return c != END && (Character.isLetterOrDigit(c) || c == '_' || c == '-');
    }

    private int pastBlanks(int start) throws IOException {
        int at = start;
        while (at - start < LONGEST_WORD && !endsLine(at) && isSpace(text.peek(at))) {
            at++;
        }
        return at;
    }

    /** Past blanks, and lost characters that were blanks. */
    private int pastGap(int start) throws IOException {
        int at = pastBlanks(start);
        while (at - start < LONGEST_WORD && text.peek(at) == LOST) {
            at = pastBlanks(at + 1);
        }
        return at;
    }

    private boolean isQuote(int at) throws IOException {
        return QUOTES.indexOf(text.peek(at)) >= 0;
    }

    private boolean endsLine(int at) throws IOException {
        return text.peek(at) == '\n' || text.peek(at) == END;
    }
}
