package oneply.models.hosted;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import oneply.lab.decision.CallFailure;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Timeout(60)
class ClosingServerTests {
    @ParameterizedTest
    @CsvSource({"BaseHTTP/0.6 Python/3.12.3, 0", "homemade, 1"})
    void anHttp10ServerIsNotSentCallsOnAClosingConnection(String name, int lost) throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 50, InetAddress.getByAddress(new byte[] {127, 0, 0, 1}))) {
            new Thread(() -> serve(listener, name)).start();
            URI url = URI.create("http://127.0.0.1:" + listener.getLocalPort() + "/");
            Endpoint endpoint = new Endpoint(
                    url, Format.SYSTEM_ONE, null, null, Map.of(), Map.of(), Set.of(), Duration.ofSeconds(20));
            Transport transport =
                    new Transport(endpoint, Credentials.read(endpoint, Map.of()), new Scrubber(List.of(), url));
            int failures = 0;
            for (int call = 0; call < 40; call++) {
                try {
                    assertThat(transport.post("{}\n").body()).isEqualTo("[]");
                } catch (CallFailure failure) {
                    failures++;
                }
            }
            assertThat(failures).isEqualTo(lost);
        }
    }

    /** Loses the race every time: it closes a connection only once the client has used it again, or closed it. */
    private static void serve(ServerSocket listener, String name) {
        while (!listener.isClosed()) {
            try (Socket socket = listener.accept()) {
                BufferedReader in = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
                if (in.lines().anyMatch("{}"::equals)) {
                    socket.getOutputStream()
                            .write(("HTTP/1.0 200 OK\r\nServer: " + name + "\r\nContent-Length: 2\r\n\r\n[]")
                                    .getBytes(UTF_8));
                    var unused = in.read();
                }
            } catch (IOException closed) {
                // The test is over, or the client has hung up.
            }
        }
    }
}
