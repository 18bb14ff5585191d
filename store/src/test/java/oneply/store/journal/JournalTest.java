package oneply.store.journal;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.BenchSettings;
import oneply.lab.bench.Benchmark;
import oneply.lab.bench.Posed;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.NotReadyException;
import oneply.lab.run.Answered;
import oneply.lab.run.Attempted;
import oneply.lab.run.Ended;
import oneply.lab.run.Event;
import oneply.lab.run.Limits;
import oneply.lab.run.MemoryLog;
import oneply.lab.run.Outcome;
import oneply.lab.run.RunContext;
import oneply.lab.run.Spend;
import oneply.lab.run.Started;
import oneply.lab.run.Status;
import oneply.lab.testing.RandomPlay;
import oneply.lab.testing.ScriptedModel;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JournalTest {
    @TempDir
    Path home;

    @Test
    void settingsAndEventsComeBackAsTheyWentIn() {
        Benchmark benchmark =
                new Benchmark(new ScriptedModel(), List.of(RandomPlay.set("set", 1, 30)), BenchDesign.DEFAULT);
        MemoryLog original = new MemoryLog();
        RunContext.unattended(original, Limits.NONE).execute(benchmark);
        try (Journal journal = open();
                OwnedRun run = journal.create("benchmark", benchmark.settings())) {
            original.events().forEach(run::commit);
        }
        try (Journal journal = open()) {
            StoredRun run = journal.find("last");
            List<Event> read = new ArrayList<>();
            run.replay(Set.of(Started.class, Posed.class, Attempted.class, Answered.class, Ended.class), read::add);
            assertThat(read).hasSizeGreaterThan(500).isEqualTo(original.events());
            assertThat(run.settings(BenchSettings.class)).isEqualTo(benchmark.settings());
            assertThat(run.record().status()).isEqualTo(Status.FINISHED);
            assertThat(run.unit(0)).hasSize(7);
        }
    }

    @Test
    void aRunWithoutOwnerOrEndingIsInterruptedAndItsLostAttemptCounts() {
        try (Journal journal = open()) {
            try (OwnedRun run = journal.create("benchmark", Map.of())) {
                run.commit(new Attempted(0, "move", 0.25));
                run.stage(new Attempted(1, "move", 0.25));
                assertThat(run.stored().record().status()).isEqualTo(Status.RUNNING);
            }
            assertThat(journal.find("last").record())
                    .extracting("status", "calls", "costUsd", "unconfirmedUsd")
                    .containsExactly(Status.INTERRUPTED, 1L, 0.0, 0.25);
        }
    }

    @Test
    void anOwnedRunCanBeNeitherClaimedNorDeleted() {
        try (Journal first = open();
                Journal second = open();
                OwnedRun run = first.create("benchmark", Map.of())) {
            StoredRun seen = second.find(run.stored().id());
            assertThatThrownBy(() -> second.claim(seen)).isInstanceOf(NotReadyException.class);
            assertThatThrownBy(() -> second.delete(seen)).isInstanceOf(NotReadyException.class);
            assertThat(run.stopRequested()).isFalse();
            seen.requestStop();
            assertThat(run.stopRequested()).isTrue();
        }
    }

    @Test
    void aDeletedRunIsGone() {
        try (Journal journal = open()) {
            journal.create("benchmark", Map.of()).close();
            journal.delete(journal.find("last"));
            assertThat(journal.list()).isEmpty();
            assertThatThrownBy(() -> journal.find("last")).isInstanceOf(NotFoundException.class);
        }
    }

    @Test
    void aDerivedValueLastsUntilTheEventsOrTheProgramChange() {
        AtomicInteger computed = new AtomicInteger();
        try (Journal journal = open();
                Journal upgraded = new Journal(home, Clock.systemUTC(), "1", "another build");
                OwnedRun run = journal.create("benchmark", Map.of())) {
            assertThat(run.stored().derived("n", Integer.class, computed::incrementAndGet))
                    .isEqualTo(1);
            assertThat(run.stored().derived("n", Integer.class, computed::incrementAndGet))
                    .isEqualTo(1);
            run.commit(new Started(Limits.NONE));
            assertThat(run.stored().derived("n", Integer.class, computed::incrementAndGet))
                    .isEqualTo(2);
            assertThat(upgraded.find("last").derived("n", Integer.class, computed::incrementAndGet))
                    .isEqualTo(3);
        }
    }

    @Test
    void aNewerFormatIsRefusedUntouched() throws IOException {
        open().close();
        Path file = home.resolve("journal.db");
        try (Database database = new Database(file, "journal")) {
            database.update("PRAGMA user_version = 99");
        }
        byte[] before = Files.readAllBytes(file);
        assertThatThrownBy(this::open).isInstanceOf(FaultException.class).hasMessageContaining("format 99");
        assertThat(file).hasBinaryContent(before);
    }

    @Test
    void aFileThatIsNoJournalIsNamed() throws IOException {
        Files.writeString(home.resolve("journal.db"), "not a database, but long enough to have been one's header");
        assertThatThrownBy(this::open)
                .isInstanceOf(FaultException.class)
                .hasMessageContainingAll("journal.db", "damaged");
    }

    @Test
    void aFullDiskKeepsWhatWasCommittedAndTheJournalGoesOnAfterwards() {
        try (Journal journal = open();
                OwnedRun created = journal.create("benchmark", Map.of());
                Database writer = new Database(home.resolve("journal.db"), "journal")) {
            OwnedRun run = new OwnedRun(created.stored(), writer, new Owners(home.resolve("owners")));
            run.commit(new Attempted(0, "move", 0.0));
            writer.query("PRAGMA max_page_count = 1", row -> row.getInt(1));
            assertThatThrownBy(() -> run.commit(new Attempted(1, "x".repeat(50_000), 0.0)))
                    .hasMessageContaining("disk is full");
            writer.query("PRAGMA max_page_count = 10000", row -> row.getInt(1));
            run.commit(new Attempted(2, "move", 0.0));
            assertThat(run.stored().eventsAfter(0))
                    .extracting(StoredEvent::number)
                    .containsExactly(1L, 2L);
        }
    }

    @Test
    void aDamagedEventIsNamedWithItsRun() {
        try (Journal journal = open();
                OwnedRun run = journal.create("game", Map.of());
                Database file = new Database(home.resolve("journal.db"), "journal")) {
            file.update("INSERT INTO events VALUES (1, 7, 'moved', 0, '{\"unit\":0,\"ply\"?1}')");

            assertThatThrownBy(() -> run.stored().unit(0))
                    .hasMessageContainingAll("event 7 of run " + run.stored().id(), "damaged");
        }
    }

    @Test
    void aRunsLineIsKeptOnlyWhileTheRunRestsAndTheProgramIsTheSame() {
        AtomicInteger written = new AtomicInteger();
        Function<StoredRun, String> line = run -> run.status() + " " + written.incrementAndGet();
        Ended stopped = new Ended(Outcome.BY_HAND, new Spend(0, 0.0, 0));
        try (Journal journal = open();
                Journal upgraded = new Journal(home, Clock.systemUTC(), "2", "another build")) {
            try (OwnedRun run = journal.create("benchmark", Map.of())) {
                run.commit(new Started(Limits.NONE));
                assertThat(journal.lines(line)).containsExactly("RUNNING 1");
            }
            assertThat(journal.lines(line)).containsExactly("INTERRUPTED 2");
            try (OwnedRun run = journal.claim(journal.find("last"))) {
                run.commit(stopped);
                assertThat(journal.lines(line)).containsExactly("STOPPED 3");
                assertThat(journal.lines(line)).containsExactly("STOPPED 3");
                run.commit(new Started(Limits.NONE));
                assertThat(journal.lines(line)).containsExactly("RUNNING 4");
                run.commit(stopped);
                journal.keepLine(run.stored(), line);
            }
            journal.create("benchmark", Map.of()).close();
            assertThat(journal.lines(line)).containsExactly("INTERRUPTED 6", "STOPPED 5");
            journal.delete(journal.find("last"));
            assertThat(upgraded.lines(line)).containsExactly("STOPPED 7");
        }
    }

    private Journal open() {
        return new Journal(home, Clock.systemUTC(), "1", "build");
    }
}
