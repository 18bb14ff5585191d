package oneply.app.http;

import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.util.JavalinException;
import java.io.IOException;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.URI;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.function.Consumer;
import java.util.stream.Stream;
import oneply.app.Laboratory;
import oneply.app.server.access.Censor;
import oneply.app.server.access.Identity;
import oneply.app.server.access.RefusedException;
import oneply.app.server.background.BackgroundWork;
import oneply.app.server.live.CachedFindings;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;

/** The laboratory over HTTP, from {@link #start} until it is closed. */
public final class WebServer implements AutoCloseable {
    private static final int REQUEST_THREADS = 250;
    private static final int MOST_WAITING_VISITORS = 64;
    private static final int WAITING_CONNECTIONS = 1024;
    // Left to itself, the system holds megabytes for each watcher that has stalled.
    private static final int SEND_BUFFER_BYTES = 128 * 1024;

    private final ServerSettings settings;
    private final BackgroundWork background;
    private final Gate gate;
    private final Censor censor;
    private final Faults faults;
    private final EventStreams streams;
    private final CachedFindings findings;
    private final Semaphore waitingVisitors = new Semaphore(MOST_WAITING_VISITORS);
    private final List<Route> routes;
    private final Javalin javalin;

    private WebServer(Laboratory lab, ServerSettings settings, Consumer<Throwable> log) {
        this.settings = settings;
        background = lab.openBackground(log);
        gate = new Gate(settings, lab.accounts());
        censor = lab.censor();
        faults = new Faults(censor, log);
        streams = new EventStreams(lab, gate, settings.heartbeat());
        SharedReplies shared = new SharedReplies();
        PagedRoutes paged = new PagedRoutes(lab.readings(), shared);
        findings = new CachedFindings(lab.runs());
        RunRoutes runs = new RunRoutes(lab, background, shared);
        routes = Stream.of(
                        new SessionRoutes(lab.accounts(), gate, settings.open()).all(),
                        List.of(new Description(this::routes).route()),
                        runs.all(),
                        new ReadingRoutes(lab, streams, new Downloads(findings)).all(),
                        new FindingRoutes(lab, findings).all(),
                        new BenchRoutes(lab, paged, findings).all(),
                        new SkillsRoutes(lab, paged).all(),
                        new GradeRoutes(lab, paged).all(),
                        new QuizRoutes(lab, paged).all(),
                        new GameRoutes(lab, runs, findings).all(),
                        new RatingRoutes(lab, shared).all(),
                        new CardRoutes(background).all())
                .flatMap(List::stream)
                .toList();
        javalin = Javalin.create(config -> configure(config, new StaticFiles(lab.engines()::liteFolder)));
    }

    /** {@code log} hears every unexpected fault, for its trace. */
    public static WebServer start(Laboratory lab, ServerSettings settings, Consumer<Throwable> log) {
        if (settings.open() && lab.accounts().list().isEmpty()) {
            throw new NotReadyException(
                    "a public server needs an account, and there is none. Make one with: oneply users add NAME");
        }
        // A journal that cannot be used is the operator's to hear of now, and not the first visitor's.
        var unused = lab.runs().list();
        WebServer server = new WebServer(lab, settings, log);
        try {
            server.javalin.start();
        } catch (JavalinException e) {
            throw server.cannotListen(e);
        }
        return server;
    }

    public URI address() {
        return URI.create("http://" + host() + ":" + javalin.port());
    }

    /** Stops the runs first, so that their watchers see them end. */
    @Override
    public void close() {
        try {
            background.close();
            streams.close();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            javalin.stop();
            findings.close();
        }
    }

    List<Route> routes() {
        return routes;
    }

    private void configure(JavalinConfig config, StaticFiles files) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        QueuedThreadPool threads =
                new QueuedThreadPool(EventStreams.MOST_OPEN + EventStreams.FOR_MEMBERS + REQUEST_THREADS);
        threads.setStopTimeout(1000);
        config.jetty.threadPool = threads;
        config.jetty.modifyServer(jetty -> jetty.setErrorHandler(Faults::answerUnreadable));
        config.jetty.addConnector((jetty, http) -> {
            ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
            connector.setHost(settings.address().getHostAddress());
            connector.setPort(settings.port());
            connector.setAcceptQueueSize(WAITING_CONNECTIONS);
            connector.setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
            return connector;
        });
        config.routes.before(gate::check);
        routes.forEach(route -> config.routes.addHttpHandler(
                HandlerType.findOrCreate(route.method()), "/api" + route.path(), guarded(route)));
        config.routes.get("/", files::serve);
        config.routes.get("/<file>", files::serve);
        config.routes.exception(HttpResponseException.class, this::failBeforeSignIn);
        config.routes.exception(Exception.class, this::failBeforeSignIn);
    }

    private Handler guarded(Route route) {
        return http -> {
            Identity who = gate.identify(http);
            try {
                if (who.visitor() && !route.forVisitors()) {
                    throw new RefusedException(RefusedException.Reason.NOT_SIGNED_IN, "Sign in to do this.");
                }
                answer(route, new Call(http, who, censor));
            } catch (IOException | InterruptedException | RuntimeException | Error fault) {
                faults.answer(fault, http, who);
            }
        };
    }

    private void answer(Route route, Call call) throws IOException, InterruptedException {
        boolean counted = route.costly() && call.who().visitor();
        if (counted && !waitingVisitors.tryAcquire()) {
            throw RefusedException.busy();
        }
        try {
            route.endpoint().answer(call);
        } finally {
            waitingVisitors.release(counted ? 1 : 0);
        }
    }

    private void failBeforeSignIn(Exception fault, Context http) {
        faults.answer(fault, http, settings.open() ? Identity.VISITOR : Identity.LOCAL);
    }

    private String host() {
        InetAddress address = settings.address();
        return address instanceof Inet6Address ? "[" + address.getHostAddress() + "]" : address.getHostAddress();
    }

    private FaultException cannotListen(JavalinException fault) {
        Throwable cause = fault;
        while (cause.getCause() != null) {
            cause = cause.getCause();
        }
        String why = String.valueOf(cause.getMessage());
        return new FaultException(
                why.contains("in use")
                        ? "port " + settings.port() + " is in use on " + host()
                                + ", perhaps by another oneply. Stop that, or choose another with --port."
                        : "cannot listen on " + host() + ":" + settings.port() + " (" + why
                                + "). Choose another --host or --port.",
                fault);
    }
}
