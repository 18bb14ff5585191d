package oneply.app.kinds;

import oneply.app.engines.Engines;
import oneply.app.models.Models;
import oneply.app.runs.Runs;
import oneply.app.server.live.Readings;
import oneply.app.sets.Sets;

/** What the laboratory lends to each kind of run. */
public record Facilities(Models models, Sets sets, Engines engines, Runs runs, Readings readings) {
    public Facilities through(Models.Substitute substitute) {
        return new Facilities(models.through(substitute), sets, engines, runs, readings);
    }
}
