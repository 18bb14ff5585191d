package oneply.engines.stockfish;

import java.util.List;
import oneply.download.Checksum;

/** A published npm package, pinned by its size and hash, and the two builds that we take from it. */
public record Release(String version, long bytes, Checksum checksum, Build lite, Build full) {
    public static final String PACKAGE = "stockfish";
    public static final String LICENCE = "GPL-3.0";

    private static final Member COPYING = new Member(
            "package/Copying.txt", 35_821, "0b383d5a63da644f628d99c33976ea6487ed89aaa59f0b3257992deac1171e6b");

    public static final Release PINNED = new Release(
            "19.0.0",
            161_239_627,
            Checksum.sha512("jDyYLbqNpboQcMs5HodTHI2CrKL74zkQWb1+sgoNXw5HI6avTblW4G0X7afFt3BBOc6VbTSkOV64EUxm/DWSpg=="),
            new Build(
                    "stockfish-lite",
                    "Stockfish 19 Lite",
                    135,
                    List.of(
                            new Member(
                                    "package/bin/stockfish-19-lite-single.js",
                                    21_415,
                                    "d3344124ab067fb0b90ee77873bb8e9fbf5fc01bc525fe714b0f942581e889e6"),
                            new Member(
                                    "package/bin/stockfish-19-lite-single.wasm",
                                    1_787_571,
                                    "57ac2d72312aba346760e3f173f687a8c211208e97a87268436f7f0e10bb5387"),
                            COPYING)),
            new Build(
                    "stockfish-19",
                    "Stockfish 19",
                    500,
                    List.of(
                            new Member(
                                    "package/bin/stockfish-19-single.js",
                                    21_315,
                                    "72772f8bdd7353e4e24245d946bb831f56bcccf02fa16a779c1b92a6c00e5cc2"),
                            new Member(
                                    "package/bin/stockfish-19-single.wasm",
                                    99_102_793,
                                    "8725c26572762617fd96b2ea83ff130e6640b85815890d682bf8c49db0820721"),
                            COPYING)));

    /**
     * One engine in the package.
     *
     * @param megabytes the memory that one process takes
     * @param members its files, the script first
     */
    public record Build(String name, String title, int megabytes, List<Member> members) {
        public long bytes() {
            return members.stream().mapToLong(Member::bytes).sum();
        }
    }

    /** A file in the package. */
    public record Member(String path, long bytes, String sha256) {
        public String fileName() {
            return path.substring(path.lastIndexOf('/') + 1);
        }
    }

    public String tarball() {
        return PACKAGE + "-" + version + ".tgz";
    }

    public String sourceCode() {
        return "https://github.com/nmrugg/stockfish.js/tree/v" + version;
    }
}
