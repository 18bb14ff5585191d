package oneply.app.testing;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/** Folders as version 0.1.0 wrote them. Never write them again: a change that cannot read them needs a migration. */
public final class Fixtures {
    private Fixtures() {}

    public static Path dataFolder(Path into) throws IOException {
        return unpack("data-folder-1.zip", into);
    }

    /** Two benchmarks, a probe, a game and a rating. */
    public static Path site(Path into) throws IOException {
        return unpack("site-1.zip", into);
    }

    private static Path unpack(String name, Path into) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(Fixtures.class.getResourceAsStream("/oneply/app/" + name))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Path file = into.resolve(entry.getName());
                Files.createDirectories(file.getParent());
                Files.copy(zip, file);
            }
        }
        return into;
    }
}
