package oneply.app.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import oneply.app.Laboratory;
import oneply.app.kinds.bench.CalibrateRequest;
import oneply.app.kinds.bench.PositionDetail;
import oneply.app.kinds.bench.PositionFilter;
import oneply.app.product.Product;
import oneply.app.runs.RunView;
import oneply.app.server.live.PositionIndex;
import oneply.app.server.live.Reading;
import oneply.lab.bench.BenchSettings;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.play.GameBegan;
import oneply.lab.play.GameSettings;
import oneply.lab.rating.RatingSettings;
import oneply.store.Json;

/** The JSON that the screens read, as files. */
record ScreenData(Laboratory lab, Caps caps, Sink sink) {
    private static final int POSITIONS_PER_FILE = 50;
    /** The viewer finds a position's neighbours itself, so it is read as part of no list. */
    private static final PositionFilter UNLISTED = new PositionFilter("none", null, false);

    /** The most that can be opened of each run: the first ones asked, which the seed chose, or played. */
    record Caps(int positions, int games) {
        static final Caps REPORT = new Caps(1_000, 20);
        /** A browser reads a run's list of positions in one piece. */
        static final Caps SITE = new Caps(5_000, Integer.MAX_VALUE);
    }

    @FunctionalInterface
    interface Sink {
        void put(String path, JsonNode content) throws IOException;
    }

    private record Index(
            String productVersion,
            Caps caps,
            int positionsPerFile,
            List<Manifest.Entry> entries,
            List<JsonNode> runs,
            List<List<String>> comparisons) {}

    void write(List<Manifest.Entry> entries) throws IOException {
        List<JsonNode> runs = new ArrayList<>();
        List<String> benchmarks = new ArrayList<>();
        for (Manifest.Entry entry : entries) {
            RunView<?, ?> run = lab.runs().show(entry.id());
            Reading reading = lab.readings().read(run);
            ObjectNode whole = atRest(reading.json().deepCopy());
            put("runs/" + entry.id() + "/summary.json", whole);
            runs.add(atRest(Json.MAPPER.valueToTree(reading.brief())).set("settings", whole.get("settings")));
            if (run.settings() instanceof BenchSettings) {
                benchmarks.add(entry.id());
                positions(entry.id());
                calibration(entry.id());
            } else if (run.settings() instanceof RatingSettings || run.settings() instanceof GameSettings) {
                games(run);
            }
        }
        List<List<String>> comparisons = new PairedRuns(lab, caps.positions(), sink).write(benchmarks);
        put("site.json", new Index(Product.version(), caps, POSITIONS_PER_FILE, entries, runs, comparisons));
    }

    static List<Long> gameUnits(RunView<?, ?> run) {
        List<Long> units = new ArrayList<>();
        run.events().replay(Set.of(GameBegan.class), began -> units.add(began.unit()));
        return units.stream().sorted().toList();
    }

    private static ObjectNode atRest(ObjectNode run) {
        return run.put("resumable", false).putNull("pace").putNull("started_by");
    }

    private void positions(String id) throws IOException {
        List<Long> listed = lab.readings().positions(lab.runs().show(id, lab.benchmarks())).entries().stream()
                .map(PositionIndex.Entry::unit)
                .filter(unit -> unit < caps.positions())
                .toList();
        Map<Long, List<Long>> files = new TreeMap<>();
        listed.forEach(unit -> files.computeIfAbsent(unit / POSITIONS_PER_FILE, file -> new ArrayList<>())
                .add(unit));
        Map<Long, Object> rows = new TreeMap<>();
        for (Map.Entry<Long, List<Long>> file : files.entrySet()) {
            List<PositionDetail> details = file.getValue().stream()
                    .map(unit -> lab.positionBrowser().position(id, unit, UNLISTED))
                    .toList();
            details.forEach(detail -> rows.put(detail.row().entry().unit(), detail.row()));
            put("runs/" + id + "/positions/" + file.getKey() + ".json", details);
        }
        put("runs/" + id + "/positions.json", listed.stream().map(rows::get).toList());
    }

    private void calibration(String id) throws IOException {
        Object report;
        try {
            report = lab.calibrations().calibrate(new CalibrateRequest(id, null, null, null, null, false));
        } catch (BadInputException | NotReadyException e) {
            report = Map.of("error", String.valueOf(e.getMessage()));
        }
        put("runs/" + id + "/calibration.json", report);
    }

    private void games(RunView<?, ?> run) throws IOException {
        String id = run.events().id();
        if (run.settings() instanceof RatingSettings) {
            put("runs/" + id + "/games.json", lab.gameBrowser().list(id));
        }
        for (long unit : gameUnits(run)) {
            if (unit < caps.games()) {
                put("runs/" + id + "/games/" + unit + ".json", lab.gameBrowser().game(id, unit));
            }
        }
    }

    private void put(String path, Object content) throws IOException {
        sink.put(path, Json.MAPPER.valueToTree(content));
    }
}
