package oneply.app.publish;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import oneply.app.product.Product;
import oneply.app.runs.RunKind;
import oneply.app.runs.RunView;
import oneply.app.runs.Site;
import oneply.app.server.live.Reading;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** What the screens read, as files: the summaries and the index, and whatever each kind of run adds. */
final class ScreenData implements Site {
    private static final Caps PAGE = new Caps(1_000, 20);
    /** A browser reads a run's list of positions in one piece. */
    private static final Caps SITE = new Caps(5_000, Integer.MAX_VALUE);

    private final Archive lab;
    private final List<Manifest.Entry> entries;
    private final Sink sink;
    private final @Nullable Folder folder;
    private final List<List<String>> comparisons = new ArrayList<>();

    @FunctionalInterface
    interface Sink {
        void put(String path, String json) throws IOException;
    }

    private record Index(
            String productVersion,
            Caps caps,
            int positionsPerFile,
            List<Manifest.Entry> entries,
            List<JsonNode> runs,
            List<List<String>> comparisons,
            List<String> graded) {}

    private ScreenData(Archive lab, List<Manifest.Entry> entries, Sink sink, @Nullable Folder folder) {
        this.lab = lab;
        this.entries = entries;
        this.sink = sink;
        this.folder = folder;
    }

    static ScreenData ofSite(Archive lab, List<Manifest.Entry> entries, Folder folder) {
        return new ScreenData(lab, entries, (path, json) -> folder.write(path, json + "\n"), folder);
    }

    static ScreenData ofPage(Archive lab, Manifest.Entry entry, Sink sink) {
        return new ScreenData(lab, List.of(entry), sink, null);
    }

    void write() throws IOException {
        List<JsonNode> runs = new ArrayList<>();
        for (Manifest.Entry entry : entries) {
            Reading reading = lab.readings().read(entry.id());
            ObjectNode whole = atRest(reading.json().deepCopy());
            data("runs/" + entry.id() + "/summary.json", whole);
            runs.add(atRest(Json.MAPPER.valueToTree(reading.brief())).set("settings", whole.get("settings")));
        }
        for (RunKind<?, ?, ?> kind : lab.runs().kinds()) {
            write(kind);
        }
        List<String> graded = entries.stream()
                .map(Manifest.Entry::id)
                .filter(id -> lab.runs().show(id).events().gameScores().revision() > 0)
                .toList();
        data("site.json", new Index(Product.version(), caps(), UNITS_PER_FILE, entries, runs, comparisons, graded));
    }

    @Override
    public Caps caps() {
        return folder == null ? PAGE : SITE;
    }

    @Override
    public void data(String path, Object content) throws IOException {
        sink.put(path, Json.MAPPER.valueToTree(content).toString());
    }

    @Override
    public void file(String path, Supplier<String> content) throws IOException {
        if (folder != null) {
            folder.write(path, content.get());
        }
    }

    @Override
    public String comparison(List<String> ids) {
        comparisons.add(ids);
        return "comparisons/" + (comparisons.size() - 1) + "/";
    }

    @Override
    public Optional<Attempt> attempt(String id) {
        for (Manifest.Entry entry : entries) {
            if (entry.id().equals(id) && entry.attempt() != null && entry.attempts() != null) {
                return Optional.of(new Attempt(entry.attempt(), entry.attempts()));
            }
        }
        return Optional.empty();
    }

    private <S, M> void write(RunKind<?, S, M> kind) throws IOException {
        List<RunView<S, M>> runs = entries.stream()
                .map(Manifest.Entry::id)
                .filter(id -> lab.runs().show(id).events().kind().equals(kind.name()))
                .map(id -> lab.runs().show(id, kind))
                .toList();
        for (RunView<S, M> run : runs) {
            kind.publish(run, this);
        }
        kind.publishTogether(runs, this);
    }

    private static ObjectNode atRest(ObjectNode run) {
        return run.put("resumable", false).putNull("pace").putNull("started_by");
    }
}
