package oneply.app.cli.serve;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.Terminal;
import oneply.app.http.ServerSettings;
import oneply.app.http.WebServer;
import oneply.lab.fault.BadInputException;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves the web app until the process is told to stop. */
@Command(
        name = "serve",
        description = "Open the web app. This is what oneply does without arguments.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {"  oneply serve --port 9000", "  oneply serve --public --hostname lab.example.org"})
public final class ServeCommand extends LabCommand {
    private static final Duration STOPPING = Duration.ofSeconds(30);

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on. Default: 127.0.0.1. Any but loopback is public.")
    private String host = "127.0.0.1";

    @Option(names = "--port", paramLabel = "N", description = "Default: 8787. With 0, any free port.")
    private int port = 8787;

    @Option(names = "--public", description = "Let visitors read and play, and ask for sign-in for the rest.")
    private boolean open;

    @Option(
            names = "--hostname",
            paramLabel = "NAME",
            description = "Answer in public only to this name; may be repeated.")
    private List<String> hostnames = new ArrayList<>();

    @Option(
            names = "--proxy",
            paramLabel = "ADDRESS",
            description = "Believe the X-Forwarded-For of a proxy that is not on loopback; may be repeated.")
    private List<String> proxies = new ArrayList<>();

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws InterruptedException {
        ServerSettings settings = new ServerSettings(
                address(host),
                port,
                open,
                hostnames,
                proxies.stream().map(ServeCommand::address).toList(),
                ServerSettings.USUAL_HEARTBEAT);
        CountDownLatch told = new CountDownLatch(1);
        CountDownLatch stopped = new CountDownLatch(1);
        try (WebServer server = WebServer.start(lab, settings, fault -> log(fault, terminal))) {
            Runtime.getRuntime().addShutdownHook(new Thread(() -> holdExit(told, stopped)));
            terminal.result(
                    Map.of("url", server.address(), "public", settings.open()),
                    () -> (settings.open() ? "The public laboratory" : "The laboratory") + " is open at "
                            + server.address());
            terminal.note("Ctrl-C stops it. Its runs can then be resumed.");
            told.await();
        } finally {
            stopped.countDown();
        }
        return ExitStatus.DONE;
    }

    private static InetAddress address(String name) {
        try {
            return InetAddress.getByName(name);
        } catch (UnknownHostException e) {
            throw new BadInputException(
                    "there is no host " + name + ". Give an address, such as 127.0.0.1 or 0.0.0.0.", e);
        }
    }

    private static void log(Throwable fault, Terminal terminal) {
        StringWriter trace = new StringWriter();
        fault.printStackTrace(new PrintWriter(trace));
        terminal.note(Instant.now() + " " + trace.toString().stripTrailing());
    }

    private static void holdExit(CountDownLatch told, CountDownLatch stopped) {
        told.countDown();
        try {
            var unused = stopped.await(STOPPING.toSeconds(), TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
