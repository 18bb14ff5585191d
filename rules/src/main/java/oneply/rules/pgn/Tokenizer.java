package oneply.rules.pgn;

import static oneply.rules.ChessInputException.quote;
import static oneply.rules.pgn.Lookahead.END;

import java.io.IOException;
import java.io.Reader;

/** Splits PGN text into tokens, in bounded memory however long its lines are. */
final class Tokenizer {
    static final int LONGEST_COMMENT = 1_000_000;
    static final int LONGEST_TAG = 10_000;
    private static final int LONGEST_WORD = 255;
    private static final String DELIMITERS = "[]{}();$*";
    /** Word processors curl the quotes. A value that opens with a straight one closes only with a straight one. */
    private static final String QUOTES = "\"\u201c\u201d";

    private final Lookahead text;
    private boolean started;

    Tokenizer(Reader source) {
        text = new Lookahead(source);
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
            } else if (isSpace(c)) {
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

    private Token word(long line) throws IOException {
        int length = 1;
        while (length < LONGEST_WORD && !isSpace(text.peek(length)) && DELIMITERS.indexOf(text.peek(length)) < 0) {
            length++;
        }
        return new Token.Word(line, text.take(length));
    }

    private Token tag(long line, boolean afterBlankLine) throws IOException {
        int nameStart = pastBlanks(1);
        int at = pastName(nameStart);
        int nameLength = at - nameStart;
        at = pastBlanks(at);
        if (nameLength == 0 || !isQuote(at)) {
            return malformedTag(line);
        }
        boolean curled = text.peek(at) != '"';
        StringBuilder value = new StringBuilder();
        for (at++; at < LONGEST_TAG && !endsLine(at); at++) {
            int closing = pastBlanks(at + 1);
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
        while (at < LONGEST_TAG + LONGEST_COMMENT && isNameCharacter(text.peek(at))) {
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

    private boolean isQuote(int at) throws IOException {
        return QUOTES.indexOf(text.peek(at)) >= 0;
    }

    private boolean endsLine(int at) throws IOException {
        return text.peek(at) == '\n' || text.peek(at) == END;
    }
}
