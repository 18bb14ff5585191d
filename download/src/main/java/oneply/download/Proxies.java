package oneply.download;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.lab.fault.BadInputException;

/** Honours {@code HTTPS_PROXY}, {@code HTTP_PROXY} and {@code NO_PROXY}, which Java by itself ignores. */
public final class Proxies extends ProxySelector {
    private final Map<String, String> environment;

    public Proxies(Map<String, String> environment) {
        this.environment = environment;
    }

    @Override
    public List<Proxy> select(URI address) {
        String name = address.getScheme() + "_proxy";
        String proxy = variable(name);
        if (proxy.isEmpty()) {
            return ProxySelector.getDefault().select(address);
        } else if (isExempt(address.getHost().toLowerCase(Locale.ROOT))) {
            return List.of(Proxy.NO_PROXY);
        }
        try {
            URI via = URI.create(proxy.contains("://") ? proxy : "http://" + proxy);
            int port = via.getPort() < 0 ? 80 : via.getPort();
            return List.of(new Proxy(Proxy.Type.HTTP, InetSocketAddress.createUnresolved(via.getHost(), port)));
        } catch (IllegalArgumentException e) {
            throw new BadInputException(name.toUpperCase(Locale.ROOT) + " must have the form http://HOST:PORT.");
        }
    }

    @Override
    public void connectFailed(URI address, SocketAddress proxy, IOException cause) {
        // There is no other proxy to fall back on.
    }

    private boolean isExempt(String host) {
        return Arrays.stream(("localhost,127.0.0.1,[::1]," + variable("no_proxy")).split(",", -1))
                .map(entry -> entry.strip().toLowerCase(Locale.ROOT).replaceFirst("^\\*?\\.", ""))
                .anyMatch(entry -> entry.equals("*") || host.equals(entry) || host.endsWith("." + entry));
    }

    private String variable(String name) {
        return environment
                .getOrDefault(
                        name.toLowerCase(Locale.ROOT), environment.getOrDefault(name.toUpperCase(Locale.ROOT), ""))
                .strip();
    }
}
