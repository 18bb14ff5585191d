package oneply.app.http;

import java.net.InetAddress;
import java.time.Duration;
import java.util.List;
import oneply.lab.fault.BadInputException;

/**
 * Where and for whom a server listens.
 *
 * @param port 0 for any free one
 * @param open whether it is public, which it always is on an address other than loopback
 * @param hostnames the names by which a public server may be called; empty for any
 * @param proxies the addresses of reverse proxies beyond loopback, whose {@code X-Forwarded-For} is believed
 * @param heartbeat how long an event stream may stay silent
 */
public record ServerSettings(
        InetAddress address,
        int port,
        boolean open,
        List<String> hostnames,
        List<InetAddress> proxies,
        Duration heartbeat) {
    public static final Duration USUAL_HEARTBEAT = Duration.ofSeconds(15);

    public ServerSettings {
        if (port < 0 || port > 65_535) {
            throw BadInputException.inSetting("port", "must be from 0 to 65535, not " + port);
        }
        open |= !address.isLoopbackAddress();
        if (!open && !(hostnames.isEmpty() && proxies.isEmpty())) {
            throw new BadInputException("--hostname and --proxy are for a public server. Add --public.");
        }
    }
}
