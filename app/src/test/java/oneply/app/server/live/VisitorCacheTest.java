package oneply.app.server.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import oneply.app.server.access.RefusedException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(30)
class VisitorCacheTest {
    private final VisitorCache work = new VisitorCache(2, 1);

    @Test
    void theValueThatWasReadLongestAgoIsDropped() {
        assertThat(List.of(get(1, "a"), get(2, "b"), get(1, "c"), get(3, "d"), get(1, "e"), get(2, "f")))
                .containsExactly("a", "b", "a", "d", "a", "f");
    }

    @Test
    void aFullQueueRefusesOnlyNewWorkOfVisitors() {
        assertThat(get(1, "kept")).isEqualTo("kept");
        CompletableFuture<String> begun = new CompletableFuture<>();
        CompletableFuture<String> slow = new CompletableFuture<>();
        CompletableFuture<String> visitor =
                CompletableFuture.supplyAsync(() -> work.get(List.of(2), String.class, true, () -> {
                    begun.complete("");
                    return slow.join();
                }));
        begun.join();
        assertThatThrownBy(() -> get(3, "new"))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("busy");
        assertThat(get(1, "again")).isEqualTo("kept");
        assertThat(work.get(List.of(4), String.class, false, () -> "member's")).isEqualTo("member's");
        slow.complete("done");
        assertThat(visitor.join()).isEqualTo("done");
        assertThat(get(3, "new")).isEqualTo("new");
    }

    private String get(int key, String computed) {
        return work.get(List.of(key), String.class, true, () -> computed);
    }
}
