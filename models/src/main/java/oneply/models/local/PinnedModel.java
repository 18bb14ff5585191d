package oneply.models.local;

import static oneply.models.local.PinnedFile.adapter;
import static oneply.models.local.PinnedFile.exact;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import oneply.inference.Architecture;
import oneply.inference.decoder.Decoder;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.ModelDeclaration.RequiredFile;
import oneply.lab.decision.Price;
import oneply.models.local.PinnedFile.Role;
import org.jspecify.annotations.Nullable;

/**
 * A published checkpoint, fixed to the byte.
 *
 * @param repositories the checkpoint's own first, then its backbone's
 */
public record PinnedModel(
        String name,
        Architecture architecture,
        String description,
        String licence,
        int windowTokens,
        List<Repository> repositories) {

    private static final PinnedModel LAYA = new PinnedModel(
            "laya",
            Architecture.LAYA,
            "Laya multilingual, a 322M-parameter encoder",
            "Apache-2.0",
            1024,
            List.of(new Repository(
                    "convaiinnovations/laya-multilingual",
                    "e4e9ddf21a7b1903b7acffd8814ad4307bf63a67",
                    "",
                    List.of(
                            exact(
                                    "rl_agent_config.json",
                                    472,
                                    "25061739243b617ad88d1219ba6f8a9c86c5881ca28df024fa2d9b3b2fcc30c6"),
                            exact(
                                    "encoder/config.json",
                                    1_938,
                                    "83f6916d13ef0f556ac461f28308dc2bffa7ebeadee8ec9e2db5812020ea5bb4"),
                            exact(
                                            "tokenizer/tokenizer_config.json",
                                            502,
                                            "424b69444bf7b5809dc2cd2e36d0bd71b8055124dd24274d6db3c655d38205e7")
                                    .as(Role.SETTINGS),
                            exact(
                                    "tokenizer/tokenizer.json",
                                    34_363_188,
                                    "609d8f4c067cd3950f88594c5a802616cea245823836ef5848ee4fc40aab5b6f"),
                            exact(
                                    "model.safetensors",
                                    643_835_514,
                                    "9d628fd971b700382ac6f65920a86f149777b2e748e0c955fb3b19695aa8f204")),
                    new Repository.Bundle(
                            "convaiinnovations/laya", "55cf4c4ebb4ebe31b2550e8bdf3bd21b99753851", "multilingual"))));

    private static final PinnedModel VEGA = new PinnedModel(
            "vega",
            Architecture.VEGA,
            "Vega, a 14M-parameter engine on Qwen3.5-0.8B",
            "Apache-2.0",
            // Its config allows 73,728, but no longer row than this is run.
            4_096,
            List.of(
                    new Repository(
                            "nandakishorm/vega-08b-public-intents",
                            "42ac8d4fa9efb61f96e53d80962cf28f6dfe667e",
                            "",
                            List.of(
                                    exact(
                                            "vega_config.json",
                                            11_236,
                                            "12f4f73784d58532ef244288c425df24944a8bda9c8414aa7c0981dfd2d88494"),
                                    exact(
                                            "engine.safetensors",
                                            57_433_776,
                                            "09c4c5fe203cf166d419dfaa72d75b26da00f47f66bafbfd750b2263ee1ca66b"),
                                    adapter("adapters/public_intents.json", 3_000),
                                    adapter("adapters/public_intents.safetensors", 3_300_000),
                                    adapter("adapters/typed_decisions.json", 3_000),
                                    adapter("adapters/typed_decisions.safetensors", 2_200_000)),
                            null),
                    new Repository(
                            "Qwen/Qwen3.5-0.8B",
                            "2fc06364715b967f1860aea9cf38778875588b17",
                            "backbone/",
                            List.of(
                                    exact(
                                                    "LICENSE",
                                                    11_544,
                                                    "bbedc3fda3305820b977265f01b8619d87570a6739de3a5582c3464840f1e57a")
                                            .as(Role.LICENCE),
                                    exact(
                                            "config.json",
                                            2_907,
                                            "b90b86f35c8e6925ef74ee04d0e758f0a845c83a42089ad82bbaa948de9b4204"),
                                    exact(
                                            "tokenizer_config.json",
                                            16_709,
                                            "49e2b6e395f959f077f1e992b338919c0d4a9732fc6e613995e06557f843500c"),
                                    exact(
                                            "tokenizer.json",
                                            12_807_982,
                                            "5f9e4d4901a92b997e463c1f46055088b6cca5ca61a6522d1b9f64c4bb81cb42"),
                                    exact(
                                            "model.safetensors.index.json",
                                            50_900,
                                            "d8a08838a613b025eb7952ed9db11696213e57e76a375661ef5c12f9dd5dcf4e"),
                                    exact(
                                            "model.safetensors-00001-of-00001.safetensors",
                                            1_746_942_600,
                                            "04b1c301231dd422b8860db31311ab2721511346a32cb1e079c4c4e5f1fe4696")),
                            null)));

    private static final PinnedModel SMOLLM2 = new PinnedModel(
            "smollm2",
            Architecture.LANGUAGE,
            "SmolLM2-135M-Instruct, a small language model read by its option labels",
            "Apache-2.0",
            Decoder.LONGEST_ROW,
            List.of(new Repository(
                    "HuggingFaceTB/SmolLM2-135M-Instruct",
                    "12fd25f77366fa6b3b4b768ec3050bf629380bac",
                    "",
                    List.of(
                            exact(
                                    "config.json",
                                    861,
                                    "8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a"),
                            exact(
                                    "tokenizer_config.json",
                                    3_764,
                                    "4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df"),
                            exact(
                                    "tokenizer.json",
                                    2_104_556,
                                    "9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c"),
                            exact(
                                    "model.safetensors",
                                    269_060_552,
                                    "5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c")),
                    null)));

    public static final List<PinnedModel> ALL = List.of(LAYA, VEGA, SMOLLM2);

    ModelDeclaration declaration(@Nullable String caveat) {
        return new ModelDeclaration(
                name,
                ModelDeclaration.Kind.LOCAL,
                description,
                each(Repository::id),
                licence,
                windowTokens,
                architecture.optionLimit(),
                HistoryRoom.plies(architecture, windowTokens),
                Price.FREE,
                repositories.stream()
                        .flatMap(from -> from.files().stream()
                                .map(file -> new RequiredFile(
                                        from.id(), from.revision(), file.path(), file.bytes(), file.sha256())))
                        .toList(),
                architecture.traits(),
                caveat);
    }

    long bytes() {
        return declaration(null).sizeBytes();
    }

    String each(Function<Repository, String> part) {
        return repositories.stream().map(part).collect(Collectors.joining(" and "));
    }
}
