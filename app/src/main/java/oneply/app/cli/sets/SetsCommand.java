package oneply.app.cli.sets;

import picocli.CommandLine.Command;

/** Groups the commands on position sets. */
@Command(name = "sets", description = "Import, generate, verify, export or remove position sets.")
public final class SetsCommand {}
