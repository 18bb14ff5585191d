package oneply.app.cli;

import picocli.CommandLine.Command;

@Command(name = "replay", description = "Check each game of a PGN file against the rules.")
final class ReplayCommand {}
