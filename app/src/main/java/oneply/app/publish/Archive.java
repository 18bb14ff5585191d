package oneply.app.publish;

import oneply.app.runs.Runs;
import oneply.app.server.live.Readings;

/** The runs of one data folder: the publisher's own, or a copy that holds only those of a site. */
public interface Archive extends AutoCloseable {
    Runs runs();

    Readings readings();

    @Override
    void close();
}
