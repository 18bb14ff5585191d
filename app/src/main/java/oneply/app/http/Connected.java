package oneply.app.http;

import java.io.IOException;
import oneply.app.server.live.Requester;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;

/** A requester as the connection shows them. Jetty does not look at it again until the reply is written. */
final class Connected implements Requester {
    private static final long LOOK_EVERY_NANOS = 20_000_000;

    private final Call call;
    private final EndPoint connection;
    private long lookedAt = System.nanoTime();
    private boolean left;

    Connected(Call call) {
        this.call = call;
        this.connection = ServletContextRequest.getServletContextRequest(
                        call.http().req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
    }

    @Override
    public boolean visitor() {
        return call.who().visitor();
    }

    @Override
    public boolean left() {
        if (!left && System.nanoTime() - lookedAt > LOOK_EVERY_NANOS) {
            lookedAt = System.nanoTime();
            left = closed();
        }
        return left;
    }

    private boolean closed() {
        try {
            int read = connection.fill(BufferUtil.allocate(1024));
            if (read > 0) {
                // That was the start of a pipelined request, which the client sends again after a close.
                call.http().header("Connection", "close");
            }
            return read < 0;
        } catch (IOException reset) {
            return true;
        }
    }
}
