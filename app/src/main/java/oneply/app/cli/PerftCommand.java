package oneply.app.cli;

import picocli.CommandLine.Command;

@Command(name = "perft", description = "Count the move paths of a given length.")
final class PerftCommand {}
