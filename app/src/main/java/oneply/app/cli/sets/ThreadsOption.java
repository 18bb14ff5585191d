package oneply.app.cli.sets;

import picocli.CommandLine.Option;

final class ThreadsOption {
    @Option(
            names = {"--threads", "--concurrency"},
            paramLabel = "N",
            description = "Threads that search; the result is the same for any number. Default: one for each core.")
    int count = Runtime.getRuntime().availableProcessors();
}
