package oneply.rules.pgn;

import static oneply.rules.ChessInputException.quote;

import java.io.IOException;
import java.io.Reader;
import java.util.Optional;
import oneply.rules.ChessInputException;
import oneply.rules.Position;
import oneply.rules.San;
import org.jspecify.annotations.Nullable;

/**
 * Reads games one at a time, in bounded memory. A bad game is returned as {@link PgnEntry.Refused}, and reading goes on
 * with the next. The main line is checked against the rules; variations are passed over. The caller closes the source.
 */
public final class PgnReader {
    static final int DEEPEST_VARIATION = 1_000;

    private final Tokenizer tokenizer;
    private Token token = new Token.Comment(0, "");
    private @Nullable Draft open;
    private long strayLines;
    private long firstStrayLine;

    public PgnReader(Reader source) {
        tokenizer = new Tokenizer(source, this::fitsGame);
    }

    /** The next game, or nothing at the end of the text. */
    public Optional<PgnEntry> next() throws IOException {
        skipToGame();
        if (token instanceof Token.End) {
            return Optional.empty();
        }
        Draft draft = new Draft(token.line());
        open = draft;
        return Optional.of(readTags(draft) ? readMoves(draft) : draft.finish(token.line(), null));
    }

    /** How many lines so far held text that belongs to no game, such as a title. */
    public long strayLines() {
        return strayLines;
    }

    /** The first of the {@link #strayLines()}, or 0. */
    public long firstStrayLine() {
        return firstStrayLine;
    }

    private void advance() throws IOException {
        token = tokenizer.next();
    }

    private void skipToGame() throws IOException {
        for (; !startsGame(token); advance()) {
            if (!(token instanceof Token.Comment)) {
                firstStrayLine = strayLines++ == 0 ? token.line() : firstStrayLine;
                tokenizer.skipRestOfLine();
            }
        }
    }

    /** A game without tags starts with a numbered move or a legal first move. */
    private static boolean startsGame(Token token) {
        if (token instanceof Token.Word word) {
            return word.text().equals("1") || Words.isNumbered(word.text()) || isMove(Position.start(), word.text());
        }
        return !(token instanceof Token.Comment || token instanceof Token.Bracket);
    }

    private boolean fitsGame(String word) {
        return Words.result(word) != null
                || isMove(open == null ? Position.start() : open.position(), Words.move(word));
    }

    private static boolean isMove(Position position, String text) {
        try {
            San.parse(position, text);
            return true;
        } catch (ChessInputException notAMove) {
            return false;
        }
    }

    /** Returns false if the next game's tags follow at once, shown by a repeated tag or a new Event. */
    private boolean readTags(Draft draft) throws IOException {
        for (boolean first = true; ; advance(), first = false) {
            if (token instanceof Token.Tag tag) {
                boolean opensGame = tag.name().equals("Event");
                if (draft.hasTag(tag.name())
                        ? opensGame || tag.afterBlankLine()
                        : opensGame && tag.afterBlankLine() && !first) {
                    return false;
                }
                draft.tag(tag);
            } else if (token instanceof Token.Comment comment) {
                draft.comment(comment);
            } else if (token instanceof Token.Malformed malformed && malformed.isTag()) {
                draft.refuse(token.line(), malformed.reason());
            } else {
                return true;
            }
        }
    }

    private PgnEntry readMoves(Draft draft) throws IOException {
        // A double forfeit is written 0-0, which is castling unless it is the last word and has no move number.
        Token.Word perhapsResult = null;
        boolean afterNumber = false;
        for (; !endsMoves(); advance()) {
            if (token instanceof Token.Word word) {
                if (perhapsResult != null) {
                    play(draft, perhapsResult);
                }
                String result = Words.result(word.text());
                perhapsResult = result == null && !afterNumber && draft.isTaggedAs(word.text()) ? word : null;
                afterNumber =
                        Words.isNumbered(word.text()) && Words.move(word.text()).isEmpty();
                if (result != null) {
                    open = null;
                    advance();
                    return draft.finish(word.line(), result);
                } else if (perhapsResult == null) {
                    play(draft, word);
                }
            } else if (token instanceof Token.Comment comment) {
                draft.comment(comment);
            } else if (token instanceof Token.Malformed malformed) {
                draft.refuse(token.line(), malformed.reason());
            } else if (token instanceof Token.Bracket bracket && !bracket.opens()) {
                draft.refuse(token.line(), "a ) closes no variation");
            } else if (!skipVariation(draft)) {
                break;
            }
        }
        if (perhapsResult != null) {
            draft.warn(
                    "the result " + quote(perhapsResult.text()) + " is neither a win nor a draw, so the game has none");
        }
        return draft.finish(token.line(), null);
    }

    private static void play(Draft draft, Token.Word word) {
        String move = Words.move(word.text());
        if (!move.isEmpty()) {
            draft.move(word.line(), move);
        }
    }

    /** Moves on to the bracket that closes the current one, and returns whether there was one. */
    private boolean skipVariation(Draft draft) throws IOException {
        long opened = token.line();
        for (long depth = 0; !endsMoves(); advance()) {
            if (token instanceof Token.Malformed malformed) {
                draft.refuse(token.line(), malformed.reason());
            } else if (token instanceof Token.Bracket bracket) {
                depth += bracket.opens() ? 1 : -1;
                if (depth == 0) {
                    return true;
                } else if (depth > DEEPEST_VARIATION) {
                    draft.refuse(token.line(), "variations are nested more than " + DEEPEST_VARIATION + " deep");
                }
            }
        }
        draft.refuse(opened, "a variation opens with ( and is never closed");
        return false;
    }

    private boolean endsMoves() {
        return token instanceof Token.Tag || token instanceof Token.End;
    }
}
