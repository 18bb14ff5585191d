package oneply.wasm;

import oneply.rules.ChessInputException;
import org.teavm.interop.Export;
import org.teavm.interop.Import;

/**
 * The module's one entry, which takes its arguments from the page and gives its answer a character at a time. TeaVM's
 * own way of passing strings builds functions from text, which a strict content security policy forbids.
 */
public final class Bridge {
    private Bridge() {}

    /** Answers the page's pending call, whose first argument names a method of {@link Rules}. */
    @Export(name = "call")
    public static void call() {
        try {
            write(answer(argument(0), argument(1)));
        } catch (ChessInputException e) {
            write(String.valueOf(e.getMessage()));
            refuse();
        }
    }

    private static String answer(String call, String fen) {
        return switch (call) {
            case "replay" -> Rules.replay(fen, argument(2));
            case "pgn" -> Rules.pgn(fen, argument(2), argument(3), argument(4), argument(5), argument(6));
            case "perft" -> Rules.perft(fen, Integer.parseInt(argument(2)));
            default -> throw new ChessInputException("the rules have no call named " + call);
        };
    }

    private static String argument(int index) {
        char[] text = new char[length(index)];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char) read(index, i);
        }
        return new String(text);
    }

    private static void write(String text) {
        for (int i = 0; i < text.length(); i++) {
            put(text.charAt(i));
        }
    }

    @Import(module = "page", name = "length")
    private static native int length(int argument);

    @Import(module = "page", name = "read")
    private static native int read(int argument, int index);

    @Import(module = "page", name = "put")
    private static native void put(int character);

    /** Marks what was written as the message of an error. */
    @Import(module = "page", name = "refuse")
    private static native void refuse();
}
