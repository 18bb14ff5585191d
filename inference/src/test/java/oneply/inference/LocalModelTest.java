package oneply.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import oneply.inference.network.Layout;
import oneply.inference.network.Network;
import oneply.inference.network.Row;
import oneply.inference.onnx.Cores;
import oneply.inference.testing.ChessRequests;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.Answer;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Option;
import oneply.lab.decision.Question;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import oneply.lab.prompt.StateFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class LocalModelTest {
    private static final Request CHESS = ChessRequests.draw(1, 4, StateFormat.FEN, false);

    private static final Request ONE = Request.of(CHESS.state(), Questions.MATE1);

    @TempDir
    Path scratch;

    @ParameterizedTest
    @EnumSource
    void anAnswerDependsNeitherOnOtherQuestionsNorOnOtherThreads(Architecture architecture) throws Exception {
        // More wordings than Vega keeps prefixes for.
        List<Question> questions = new ArrayList<>(CHESS.questions());
        IntStream.range(0, 7).forEach(i -> questions.add(new Question.YesNo("other", "White has " + i + " pawns.")));
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try (DecisionModel model = load(architecture)) {
            List<Answer> together =
                    model.decide(new Request(CHESS.state(), questions, 0.1, 0)).answers();
            List<Future<Reply>> alone = IntStream.range(0, 2 * questions.size())
                    .mapToObj(i -> threads.submit(() -> model.decide(Request.of(CHESS.state(), questions.get(i / 2)))))
                    .toList();
            for (int i = 0; i < alone.size(); i++) {
                assertThat(alone.get(i).get().answers()).containsExactly(together.get(i / 2));
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aLanguageModelAnswersTheSameWhileOtherThreadsMakeItForgetStates() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try (DecisionModel model = load(Architecture.LANGUAGE)) {
            // More states than are kept.
            List<Request> requests = new ArrayList<>(List.of(CHESS));
            IntStream.range(0, 20).forEach(i -> requests.add(Request.of("State " + i, Questions.MATE1)));
            List<Reply> alone = new ArrayList<>();
            for (Request request : requests) {
                alone.add(model.decide(request));
            }
            List<Future<Reply>> together = IntStream.range(0, 5 * requests.size())
                    .mapToObj(i -> threads.submit(() -> model.decide(requests.get(i % requests.size()))))
                    .toList();
            for (int i = 0; i < together.size(); i++) {
                assertThat(together.get(i).get()).isEqualTo(alone.get(i % requests.size()));
            }
        } finally {
            threads.shutdownNow();
        }
    }

    @Test
    void aLanguageModelRefusesMoreOutcomesThanItHasLabels() throws Exception {
        List<String> many = IntStream.range(0, 200).mapToObj(Integer::toString).toList();
        Question choice = new Question.Choice(
                "c", "Choose.", many.stream().map(key -> new Option(key, "")).toList());
        try (DecisionModel model = load(Architecture.LANGUAGE)) {
            Request request = Request.of("", choice, new Question.Score("s", "Rate.", many.subList(0, 11)));
            assertThat(model.decide(request).answers())
                    .extracting(answer -> ((Answer.Refusal) answer).reason())
                    .satisfiesExactly(
                            reason -> assertThat(reason).endsWith("this needs 200."),
                            reason -> assertThat(reason).endsWith("for 10 outcomes, and this needs 11."));
        }
    }

    @Test
    void modelsShareTheirTurnsAndAWaitingCallCanBeInterrupted() throws Exception {
        HeldNetwork first = new HeldNetwork();
        HeldNetwork second = new HeldNetwork();
        DecisionModel other = held(second);
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            List<Future<Reply>> running = takeEveryTurn(held(first), first, threads);
            Future<Reply> waiting = threads.submit(() -> other.decide(ONE));
            assertThat(second.entered.tryAcquire(200, TimeUnit.MILLISECONDS)).isFalse();
            threads.shutdownNow();
            assertThatThrownBy(waiting::get).hasCauseInstanceOf(InterruptedException.class);
            assertThat(running).noneMatch(Future::isDone);
        } finally {
            first.release.release(Cores.passesAtOnce());
            second.release.release();
        }
    }

    @Test
    void closingWaitsForTheLastPass() throws Exception {
        HeldNetwork network = new HeldNetwork();
        DecisionModel model = held(network);
        ExecutorService threads = Executors.newCachedThreadPool();
        try {
            takeEveryTurn(model, network, threads);
            threads.execute(model::close);
            network.release.release(Cores.passesAtOnce() - 1);
            assertThat(network.closed.await(200, TimeUnit.MILLISECONDS)).isFalse();
        } finally {
            network.release.release(Cores.passesAtOnce());
            threads.shutdown();
        }
        assertThat(network.closed.await(1, TimeUnit.MINUTES)).isTrue();
    }

    @Test
    void aQuestionThatDoesNotFitIsRefusedWithItsNumbersAndTheOthersAreAnswered() throws Exception {
        Question wordy =
                new Question.Choice("move", "Choose.", List.of(new Option("1".repeat(60), ""), new Option("e4", "")));
        Question empty = new Question.Choice("move", "Choose.", List.of());
        try (DecisionModel model = load(Architecture.LAYA)) {
            Reply reply = model.decide(Request.of(CHESS.state(), wordy, empty, Questions.MATE1));
            assertThat(reply.answers().subList(0, 2))
                    .containsExactly(
                            new Answer.Refusal("The model has room for 48 tokens of one option, and this needs 61."),
                            new Answer.Refusal("The question has no options."));
            assertThat(reply.answers().get(2)).isInstanceOf(Answer.Given.class);
            assertThat(reply.usage().inputTokens())
                    .isEqualTo(model.forecast(Request.of(CHESS.state(), Questions.MATE1))
                            .likelyTokens());
        }
    }

    @Test
    void aPreviewShowsTheRowAndNeitherItNorAClosedModelDecides() {
        DecisionModel preview = open(Architecture.LAYA).preview(declared());
        assertThat(preview.forecast(
                                Request.of("A board.", new Question.Score("s", "How good?", List.of("bad", "good"))))
                        .body())
                .isEqualTo(
                        "<bos>score question: How good?<eos><mask> level 0: bad<mask> level 1: good<eos>A board.<eos>");
        DecisionModel closed = load(Architecture.LAYA);
        closed.close();
        closed.close();
        for (DecisionModel model : List.of(preview, closed)) {
            assertThatThrownBy(() -> model.decide(CHESS))
                    .isInstanceOf(CallFailure.class)
                    .hasMessageContaining("not loaded");
        }
    }

    @ParameterizedTest
    @EnumSource
    @DisabledOnOs(OS.WINDOWS)
    void readOnlyLinksIntoScatteredFoldersGiveTheSameReply(Architecture architecture) throws Exception {
        List<String> names = TinyCheckpoints.fileNames(architecture);
        for (String name : names) {
            Path blob = Files.createDirectories(scratch.resolve("my blobs " + names.indexOf(name)))
                    .resolve("0a1b");
            Files.copy(TinyCheckpoints.folder(architecture).resolve(name), blob);
            Files.setPosixFilePermissions(blob, PosixFilePermissions.fromString("r--r--r--"));
            Path link = scratch.resolve(name.startsWith("backbone/") ? name : "snapshot/" + name);
            Files.createSymbolicLink(
                    link, Files.createDirectories(link.getParent()).relativize(blob));
        }
        assertThat(Architecture.detect(scratch)).isEmpty();
        assertThat(Architecture.detect(scratch.resolve("snapshot"))).contains(architecture);
        Checkpoint linked =
                architecture.open(CheckpointFiles.in(scratch.resolve("snapshot"), scratch.resolve("backbone")));
        try (DecisionModel plain = load(architecture);
                DecisionModel model = linked.load(declared())) {
            assertThat(model.decide(CHESS)).isEqualTo(plain.decide(CHESS));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "LAYA, model.safetensors",
        "LANGUAGE, model.safetensors",
        "VEGA, engine.safetensors",
        "VEGA, adapters/second.safetensors",
        "VEGA, backbone/model.safetensors-00001-of-00001.safetensors"
    })
    void otherValuesInOneTensorChangeTheFingerprint(Architecture architecture, String name) throws IOException {
        Path weights = TinyCheckpoints.copy(architecture, scratch).resolve(name);
        byte[] bytes = Files.readAllBytes(weights);
        bytes[bytes.length - 2] ^= 1;
        Files.write(weights, bytes);
        assertThat(architecture.open(CheckpointFiles.in(scratch)).fingerprint())
                .isNotEqualTo(open(architecture).fingerprint());
    }

    @ParameterizedTest
    @CsvSource({
        "LAYA, 6, choice: probabilities, 14",
        "VEGA, 11, yes or no: probabilities, 2",
        "LANGUAGE, 10, yes or no: label mass, 1"
    })
    void randomWeightsMissThePublishedVectorsAndShowTheirOwnNumbers(
            Architecture architecture, int vectors, String last, int outcomes) {
        try (DecisionModel model = load(architecture)) {
            List<VectorResult> results = architecture.checkVectors(model);
            assertThat(results)
                    .hasSize(vectors)
                    .allSatisfy(result -> assertThat(result.actual()).isNotEmpty());
            assertThat(results)
                    .filteredOn(result -> result.name().matches(".*(token|probabilities).*"))
                    .noneMatch(VectorResult::passed);
            assertThat(results.get(vectors - 1).name()).isEqualTo(last);
            assertThat(results.get(vectors - 1).actual()).hasSize(outcomes);
        }
    }

    @Test
    void aVectorPassesOnlyWithEveryValueInsideItsTolerance() {
        List<Double> expected = List.of(0.25, 0.75);
        assertThat(VectorResult.compare("", expected, List.of(0.2509, 0.7491), 0.001)
                        .passed())
                .isTrue();
        assertThat(VectorResult.compare("", expected, List.of(0.25, 0.7511), 0.001)
                        .passed())
                .isFalse();
        assertThat(VectorResult.compare("", expected, List.of(0.25), 0.001).passed())
                .isFalse();
        assertThat(VectorResult.compare("", List.of(165), List.of(165L), 0).passed())
                .isTrue();
    }

    private static Checkpoint open(Architecture architecture) {
        return architecture.open(CheckpointFiles.in(TinyCheckpoints.folder(architecture)));
    }

    private static DecisionModel load(Architecture architecture) {
        return TinyCheckpoints.load(architecture, TinyCheckpoints.folder(architecture));
    }

    private static ModelDeclaration declared() {
        return TinyCheckpoints.declaration(Architecture.LAYA);
    }

    private static DecisionModel held(HeldNetwork network) {
        Layout layout = ((LocalModel) open(Architecture.LAYA).preview(declared())).layout();
        return new LocalModel(declared(), "1", layout, network);
    }

    private static List<Future<Reply>> takeEveryTurn(DecisionModel model, HeldNetwork network, ExecutorService threads)
            throws InterruptedException {
        List<Future<Reply>> running = IntStream.range(0, Cores.passesAtOnce())
                .mapToObj(turn -> threads.submit(() -> model.decide(ONE)))
                .toList();
        assertThat(network.entered.tryAcquire(running.size(), 1, TimeUnit.MINUTES))
                .isTrue();
        return running;
    }

    /** A pass that lasts until it is released, and like a real one takes no notice of interrupts. */
    private static final class HeldNetwork implements Network {
        private final Semaphore entered = new Semaphore(0);
        private final CountDownLatch closed = new CountDownLatch(1);
        private final Semaphore release = new Semaphore(0);

        @Override
        public Answer.Given answer(Row row, double alpha) {
            entered.release();
            release.acquireUninterruptibly();
            return Answer.Given.mostLikely(List.of(1.0));
        }

        @Override
        public void close() {
            closed.countDown();
        }
    }
}
