package oneply.lab.prompt;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import oneply.rules.ChessInputException;
import oneply.rules.Color;
import oneply.rules.Fen;
import oneply.rules.Piece;
import oneply.rules.Position;
import oneply.rules.Role;
import oneply.rules.Square;

/** A whole position in words, without a FEN or a diagram, and the way back from it. */
final class PieceList {
    private static final String EN_PASSANT = "En passant square: ";
    private static final String CLOCK = "Plies since a capture or pawn move: ";
    private static final String MOVE_NUMBER = "Move number: ";
    private static final List<Role> KING_FIRST =
            List.of(Role.KING, Role.QUEEN, Role.ROOK, Role.BISHOP, Role.KNIGHT, Role.PAWN);
    private static final Pattern PIECE = Pattern.compile("(king|queen|rook|bishop|knight|pawn) ([a-h])([1-8])");
    private static final Pattern EMPTY_SQUARES = Pattern.compile("1+");

    private PieceList() {}

    static String write(Position position) {
        return String.join(
                "\n",
                pieces(position, Color.WHITE),
                pieces(position, Color.BLACK),
                StateLines.turn(position),
                StateLines.check(position),
                StateLines.castling(position),
                EN_PASSANT + position.enPassant().map(Square::toString).orElse("none"),
                CLOCK + position.halfmoveClock(),
                MOVE_NUMBER + position.fullmoveNumber());
    }

    static Position read(String state) {
        String rights = line(state, StateLines.CASTLING);
        String castling = (rights.contains("White kingside") ? "K" : "")
                + (rights.contains("White queenside") ? "Q" : "")
                + (rights.contains("Black kingside") ? "k" : "")
                + (rights.contains("Black queenside") ? "q" : "");
        return Fen.parse(String.join(
                " ",
                placement(state),
                line(state, StateLines.TURN).equals("White") ? "w" : "b",
                castling.isEmpty() ? "-" : castling,
                line(state, EN_PASSANT).replace("none", "-"),
                line(state, CLOCK),
                line(state, MOVE_NUMBER)));
    }

    static String pieces(Position position, Color color) {
        List<String> pieces = new ArrayList<>();
        for (Role role : KING_FIRST) {
            Optional<Piece> wanted = Optional.of(new Piece(color, role));
            for (Square square : Square.values()) {
                if (position.pieceAt(square).equals(wanted)) {
                    pieces.add(Questions.nameOf(role) + " " + square);
                }
            }
        }
        return label(color) + String.join(", ", pieces);
    }

    private static String placement(String state) {
        char[][] ranks = new char[8][8];
        Arrays.stream(ranks).forEach(rank -> Arrays.fill(rank, '1'));
        for (Color color : Color.values()) {
            Matcher piece = PIECE.matcher(line(state, label(color)));
            while (piece.find()) {
                Role role = Role.valueOf(piece.group(1).toUpperCase(Locale.ROOT));
                ranks['8' - piece.group(3).charAt(0)][piece.group(2).charAt(0) - 'a'] = new Piece(color, role).symbol();
            }
        }
        String spelledOut =
                String.join("/", Arrays.stream(ranks).map(String::new).toList());
        return EMPTY_SQUARES
                .matcher(spelledOut)
                .replaceAll(run -> Integer.toString(run.group().length()));
    }

    private static String label(Color color) {
        return StateLines.nameOf(color) + " pieces: ";
    }

    private static String line(String state, String label) {
        return StateLines.find(state, label)
                .orElseThrow(() -> new ChessInputException("the state has no line that starts \"" + label + "\""));
    }
}
