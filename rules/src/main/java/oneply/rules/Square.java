package oneply.rules;

import org.jspecify.annotations.Nullable;

/** A square of the board, in the order a1, b1, ... h8. */
public enum Square {
    A1,
    B1,
    C1,
    D1,
    E1,
    F1,
    G1,
    H1,
    A2,
    B2,
    C2,
    D2,
    E2,
    F2,
    G2,
    H2,
    A3,
    B3,
    C3,
    D3,
    E3,
    F3,
    G3,
    H3,
    A4,
    B4,
    C4,
    D4,
    E4,
    F4,
    G4,
    H4,
    A5,
    B5,
    C5,
    D5,
    E5,
    F5,
    G5,
    H5,
    A6,
    B6,
    C6,
    D6,
    E6,
    F6,
    G6,
    H6,
    A7,
    B7,
    C7,
    D7,
    E7,
    F7,
    G7,
    H7,
    A8,
    B8,
    C8,
    D8,
    E8,
    F8,
    G8,
    H8;

    private static final Square[] ALL = values();

    private final String text = new String(new char[] {(char) ('a' + file()), (char) ('1' + rank())});

    /** The square on a file and a rank, each counted from 0. */
    public static Square of(int file, int rank) {
        if (file < 0 || file > 7 || rank < 0 || rank > 7) {
            throw new IllegalArgumentException("no square has file " + file + " and rank " + rank);
        }
        return ALL[rank * 8 + file];
    }

    static Square at(int ordinal) {
        return ALL[ordinal];
    }

    /** The square named by the two characters from {@code index}, if they name one. */
    static @Nullable Square named(String text, int index) {
        if (index < 0 || index + 2 > text.length()) {
            return null;
        }
        int file = text.charAt(index) - 'a';
        int rank = text.charAt(index + 1) - '1';
        return file < 0 || file > 7 || rank < 0 || rank > 7 ? null : of(file, rank);
    }

    /** 0 for the a-file to 7 for the h-file. */
    public int file() {
        return ordinal() & 7;
    }

    /** 0 for White's back rank to 7 for Black's. */
    public int rank() {
        return ordinal() >> 3;
    }

    /** The same file, with the rank counted from the other side. */
    public Square mirrored() {
        return ALL[ordinal() ^ 56];
    }

    @Override
    public String toString() {
        return text;
    }
}
