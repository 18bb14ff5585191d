package oneply.app.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScratchTest {
    @Test
    void whatAKilledProcessLeftGoesWithTheNextTaskAndNothingElseDoes(@TempDir Path parent) throws IOException {
        Path killed = Files.createDirectories(parent.resolve(".site.part1234567890123/new"))
                .getParent();
        Files.createFile(killed.resolve("lock"));
        Path unlocked = Files.createDirectory(parent.resolve(".site.part2234567890123"));
        Files.setLastModifiedTime(unlocked, FileTime.fromMillis(0));
        Path beginning = Files.createDirectory(parent.resolve(".site.part3234567890123"));
        Path users = Files.createDirectory(parent.resolve(".site.part2"));
        Files.setLastModifiedTime(users, FileTime.fromMillis(0));

        try (Scratch first = Scratch.beside(parent.resolve("site"));
                Scratch second = Scratch.beside(parent.resolve("site"))) {
            assertThat(List.of(first.resolve("lock"), second.resolve("lock"))).allMatch(Files::exists);
        }

        try (Stream<Path> left = Files.list(parent)) {
            assertThat(left).containsExactlyInAnyOrder(beginning, users);
        }
    }
}
