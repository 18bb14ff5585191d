package oneply.app.spark;

import static java.util.Objects.requireNonNull;

import java.io.File;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotReadyException;

/** The command that starts the job with the user's Spark. */
final class SparkSubmit {
    private static final String STANDALONE = "spark://";
    private static final int CONNECT_MS = 5000;
    private static final String PROGRAM = File.separatorChar == '\\' ? "spark-submit.cmd" : "spark-submit";

    private SparkSubmit() {}

    /** Refuses if Spark or a standalone master is not there. */
    static List<String> command(String master, Map<String, String> environment) {
        Path program = find(environment);
        if (master.startsWith(STANDALONE)) {
            requireReachable(master);
        }
        List<Path> jars = ownJars();
        Path job = jars.get(0).resolveSibling("lib/oneply-cluster.jar");
        if (!Files.isRegularFile(job)) {
            throw new NotReadyException("the Spark job " + job + " is missing. Unpack oneply's archive again.");
        }
        List<String> command = new ArrayList<>(List.of(program.toString(), "--master", master));
        // The driver must be this process's child, since the journal is here.
        command.addAll(List.of("--deploy-mode", "client", "--name", "oneply", "--class", "oneply.cluster.Driver"));
        command.addAll(List.of(job.toUri().toString(), ExecutorWorker.class.getName()));
        jars.forEach(jar -> command.add(jar.toString()));
        return command;
    }

    private static Path find(Map<String, String> environment) {
        String home = environment.getOrDefault("SPARK_HOME", "");
        List<Path> places = home.isBlank()
                ? Arrays.stream(environment.getOrDefault("PATH", "").split(File.pathSeparator))
                        .filter(folder -> !folder.isBlank())
                        .map(folder -> Path.of(folder, PROGRAM))
                        .toList()
                : List.of(Path.of(home, "bin", PROGRAM));
        return places.stream()
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new NotReadyException("--spark needs Apache Spark 4, and "
                        + (home.isBlank()
                                ? "spark-submit is not on the PATH"
                                : "SPARK_HOME names " + home + ", which has no bin/" + PROGRAM)
                        + ". Install Spark, for example with `pip install pyspark`, and put spark-submit on the PATH"
                        + " or set SPARK_HOME."));
    }

    /** Spark itself tries for a minute. A master with standbys is a list, of which one must listen. */
    private static void requireReachable(String master) {
        List<String> causes = new ArrayList<>();
        for (String address : master.substring(STANDALONE.length()).split(",", -1)) {
            URI uri = parse(address, master);
            try (Socket socket = new Socket()) {
                socket.connect(new InetSocketAddress(uri.getHost(), uri.getPort()), CONNECT_MS);
                return;
            } catch (IOException e) {
                causes.add(e instanceof UnknownHostException ? "unknown host " + uri.getHost() : e.getMessage());
            }
        }
        throw new FaultException("cannot reach the Spark master " + master + " (" + String.join("; ", causes)
                + "). Check that it is running, and copy its address from its log or its web page.");
    }

    private static URI parse(String address, String master) {
        try {
            URI uri = new URI(STANDALONE + address);
            if (uri.getHost() != null && uri.getPort() > 0 && uri.getPort() <= 0xFFFF) {
                return uri;
            }
        } catch (URISyntaxException ignored) {
            // The message below covers it.
        }
        throw new BadInputException(
                "--spark " + master + " needs a host and a port, as in spark://master.example.org:7077");
    }

    /** This program, then its libraries. Executors get these very files, so they cannot run another version. */
    private static List<Path> ownJars() {
        try {
            URI self = SparkSubmit.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI();
            try (JarFile jar = new JarFile(new File(self))) {
                String libraries = jar.getManifest().getMainAttributes().getValue(Attributes.Name.CLASS_PATH);
                List<Path> jars = new ArrayList<>(List.of(Path.of(self)));
                Arrays.stream(requireNonNull(libraries).split(" "))
                        .forEach(name -> jars.add(Path.of(self.resolve(name))));
                return jars;
            }
        } catch (IOException | URISyntaxException e) {
            throw new FaultException("--spark sends oneply.jar to the executors, and cannot read it: " + e, e);
        }
    }
}
