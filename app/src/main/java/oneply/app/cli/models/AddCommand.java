package oneply.app.cli.models;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import oneply.app.Laboratory;
import oneply.app.cli.ExitStatus;
import oneply.app.cli.LabCommand;
import oneply.app.cli.ProgressMeter;
import oneply.app.cli.Terminal;
import oneply.app.models.ModelCard;
import oneply.app.models.Models;
import oneply.lab.fault.BadInputException;
import oneply.models.local.HubCandidate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "add",
        description =
                "Declare a model from Hugging Face, a folder or a server, or adjust the price or model id of jev or openai.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply models add smollm2-360m --hub HuggingFaceTB/SmolLM2-360M-Instruct",
            "  oneply models add qwen --preset vllm --model Qwen/Qwen3-8B",
            "  oneply models add mine --url https://example.com/v1/systemone \\",
            "      --format systemone --model decider-1 --key-env MY_KEY --price 0.1",
            "  oneply models add talker --format chat --preset ollama --model qwen3:8b",
            "  oneply models add jev --model jev-1.16.0",
            "  oneply models add tuned --path ~/checkpoints/laya-chess"
        })
final class AddCommand extends LabCommand {
    @Parameters(paramLabel = "NAME", description = "What to call it in commands and results.")
    private String name;

    @Option(
            names = "--hub",
            paramLabel = "OWNER/REPO",
            description = "A Llama or Qwen language model on Hugging Face, to download and run on this machine.")
    private @Nullable String hub;

    @Option(names = "--revision", paramLabel = "R", description = "With --hub: a branch, tag or commit. Default: main.")
    private @Nullable String revision;

    @Option(
            names = {"-y", "--yes"},
            description = "With --hub: agree to the download without being asked.")
    private boolean yes;

    @Option(
            names = "--path",
            paramLabel = "DIR",
            description = "A language model, or a Laya or Vega checkpoint, to run on this machine.")
    private @Nullable String path;

    @Option(
            names = "--preset",
            paramLabel = "P",
            description = "openrouter, ollama, llama.cpp, vllm, sglang, laya-serve or vegaml-serve.")
    private @Nullable String preset;

    @Option(names = "--url", paramLabel = "URL", description = "Where to post. Without a path, the usual one is added.")
    private @Nullable String url;

    @Option(names = "--format", paramLabel = "F", description = "systemone, decisions, vega or chat.")
    private @Nullable String format;

    @Option(
            names = {"--model", "--model-id"},
            paramLabel = "ID",
            description = "The id by which the server knows it.")
    private @Nullable String model;

    @Option(names = "--key-env", paramLabel = "VARIABLE", description = "The environment variable that holds its key.")
    private @Nullable String keyEnv;

    @Option(names = "--option-limit", paramLabel = "N", description = "The most options that it takes in one question.")
    private @Nullable Integer optionLimit;

    @Option(names = "--top-logprobs", paramLabel = "N", description = "How many tokens a chat server is to list.")
    private @Nullable Integer topLogprobs;

    @Option(names = "--price", paramLabel = "USD", description = "Per million input tokens. Left out, it is unknown.")
    private @Nullable Double price;

    @Option(names = "--output-price", paramLabel = "USD", description = "Per million output tokens. Default: 0.")
    private @Nullable Double outputPrice;

    @Option(
            names = "--window",
            paramLabel = "TOKENS",
            description = "The most that it reads of a state and a question.")
    private @Nullable Integer window;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "How long one attempt may take.")
    private @Nullable Double timeout;

    @Option(names = "--description", paramLabel = "TEXT", description = "Shown with its results.")
    private @Nullable String description;

    @Option(
            names = "--deterministic",
            description = "It always answers a request alike, so no game need be played twice.")
    private @Nullable Boolean deterministic;

    @Option(names = "--replace", description = "Overwrite an earlier declaration of this name.")
    private boolean replace;

    @Override
    protected int run(Laboratory lab, Terminal terminal) throws IOException, InterruptedException {
        ModelCard card = add(lab.models(), terminal);
        terminal.result(
                card,
                () -> ModelText.added(
                        card, lab.models().location(name), lab.models().file()));
        return ExitStatus.DONE;
    }

    private ModelCard add(Models models, Terminal terminal) throws IOException, InterruptedException {
        if (hub == null) {
            if (revision != null) {
                throw new BadInputException("--revision goes with --hub.");
            }
            return path == null ? models.add(name, fields(), replace) : models.addFolder(name, path, fields(), replace);
        } else if (path != null || !Set.of("description").containsAll(fields().keySet())) {
            throw new BadInputException("--hub takes only --revision, --description, --yes and --replace beside it.");
        }
        HubCandidate candidate = models.lookUp(name, hub, revision == null ? "main" : revision, replace);
        terminal.note(name + "\n" + candidate.offer().text());
        DownloadCommand.requireConsent(yes, terminal);
        try (ProgressMeter progress =
                terminal.progress("bytes", "`oneply models download " + name + "` resumes the download.")) {
            return models.addFromHub(candidate, fields(), replace, progress);
        }
    }

    private Map<String, Object> fields() {
        Map<String, Object> fields = new LinkedHashMap<>();
        fields.put("preset", preset);
        fields.put("url", url);
        fields.put("format", format);
        fields.put("model", model);
        fields.put("key_env", keyEnv);
        fields.put("option_limit", optionLimit);
        fields.put("top_logprobs", topLogprobs);
        fields.put("price", price);
        fields.put("output_price", outputPrice);
        fields.put("window", window);
        fields.put("timeout", timeout);
        fields.put("deterministic", deterministic);
        fields.put("description", description);
        fields.values().removeIf(Objects::isNull);
        return fields;
    }
}
