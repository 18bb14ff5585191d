package oneply.inference.vega;

import java.util.function.Function;
import oneply.inference.decoder.LoadedDecoder;
import oneply.inference.network.Network;
import oneply.inference.network.Row;
import oneply.inference.onnx.Graph;
import oneply.inference.onnx.Session;
import oneply.lab.decision.Answer;
import oneply.lab.fault.OneplyException;

/** Vega, loaded: backbone, engine, particle and calibration in turn. */
final class VegaNetwork implements Network {

    private final Pooling pooling;
    private final Engine engine;
    private final Thermostat thermostat;
    private final Calibrations calibrations;
    private final Session engineSession;
    private final Backbone backbone;
    private final LoadedDecoder decoder;

    VegaNetwork(
            Backbone backbone,
            Pooling pooling,
            Engine engine,
            Thermostat thermostat,
            Calibrations calibrations,
            Function<Graph, Session> sessions) {
        this.backbone = backbone;
        this.pooling = pooling;
        this.engine = engine;
        this.thermostat = thermostat;
        this.calibrations = calibrations;
        engineSession = Session.onOneCore(engine.graph());
        try {
            decoder = backbone.load(sessions);
        } catch (OneplyException e) {
            engineSession.close();
            throw e;
        }
    }

    @Override
    public Answer.Given answer(Row row, double alpha) {
        Function<String, float[]> taps = backbone.read(decoder, row.ids(), pooling.spans(row));
        Function<String, float[]> start = engineSession.run(engine.feed(taps, row));
        Thermostat.Rest rest = thermostat.settle(
                new Landscape(start, row.type()), start.apply(Engine.POSITION), start.apply(Engine.MOMENTUM));
        return calibrations.answer(rest, engine.gates(start), row.type(), alpha);
    }

    @Override
    public void close() {
        decoder.close();
        engineSession.close();
    }
}
