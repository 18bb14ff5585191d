package oneply.app.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Runs the quickest commands once in a scratch folder, so that the launcher can archive the classes that they load. */
final class Rehearsal {
    private Rehearsal() {}

    public static void main(String[] args) throws IOException {
        Path home = Files.createDirectories(Path.of(args[0]));
        Path puzzles = Files.writeString(
                home.resolve("puzzles.csv"),
                "PuzzleId,FEN,Moves,Rating\n1,6k1/p4ppp/8/8/8/8/8/1R4K1 b - - 0 1,a7a6 b1b8,600\n");
        String[][] commands = {
            {"bench", "--model", "one-ply", "--limit", "8"},
            {"runs", "list"},
            {"sets", "import", puzzles.toString(), "--name", "rehearsal"}
        };
        int status = ExitStatus.DONE;
        for (String[] command : commands) {
            status |= Main.run(Map.of("ONEPLY_HOME", home.toString()), Terminal.system(), command);
        }
        System.exit(status);
    }
}
