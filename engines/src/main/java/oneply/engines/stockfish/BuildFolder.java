package oneply.engines.stockfish;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import oneply.download.Checksum;
import oneply.engines.process.Children;
import oneply.engines.stockfish.Release.Build;
import oneply.engines.stockfish.Release.Member;
import oneply.engines.uci.Program;
import oneply.lab.fault.FaultException;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;

/** Where the files of one build lie. A file gets its name only once its hash has been checked. */
public record BuildFolder(Release release, Build build, Path path) {
    static final String INSTALL_NODE =
            "Install Node.js 20 or later, which includes npm, from nodejs.org or your package manager";

    /** The build puts Lite beside this module's jar. */
    public static BuildFolder lite(Release release) {
        return new BuildFolder(
                release,
                release.lite(),
                Children.codeLocation().resolveSibling(release.lite().name()));
    }

    /** Whether every file is there at its size. It reads none of them. */
    public boolean isPresent() {
        return build.members().stream().allMatch(member -> file(member).toFile().length() == member.bytes());
    }

    /** Whether any of its files is there. */
    public boolean isBegun() {
        return build.members().stream().anyMatch(member -> Files.exists(file(member)));
    }

    /** Whether every file has its pinned hash. */
    public boolean isIntact() throws IOException, InterruptedException {
        for (Member member : build.members()) {
            if (!Checksum.sha256(member.sha256()).matches(file(member))) {
                return false;
            }
        }
        return true;
    }

    public Program program(String node) {
        return new Program(
                build.name(),
                build.title(),
                List.of(node, file(build.members().get(0)).toAbsolutePath().toString()),
                path,
                Map.of(),
                build.megabytes(),
                "It runs under Node. " + INSTALL_NODE + ", or set ONEPLY_NODE to its path.");
    }

    /** Takes the build's files from the package, and nothing else: no name in the archive becomes a path. */
    void unpack(Path tarball) throws IOException, InterruptedException {
        writeNotes();
        List<Member> wanted = new ArrayList<>(build.members());
        try (InputStream file = Files.newInputStream(tarball);
                TarArchiveInputStream tar = new TarArchiveInputStream(new GZIPInputStream(file, 1 << 16))) {
            while (!wanted.isEmpty()) {
                TarArchiveEntry entry = tar.getNextEntry();
                if (entry == null) {
                    throw new FaultException(release.tarball() + " does not hold "
                            + wanted.get(0).path());
                }
                for (Member member : build.members()) {
                    if (member.path().equals(entry.getName()) && wanted.remove(member)) {
                        Files.copy(tar, draft(member), REPLACE_EXISTING);
                    }
                }
            }
            commit();
        } finally {
            deleteDrafts();
        }
    }

    void copyFrom(BuildFolder other) throws IOException, InterruptedException {
        writeNotes();
        try {
            for (Member member : build.members()) {
                Files.copy(other.file(member), draft(member), REPLACE_EXISTING);
            }
            commit();
        } finally {
            deleteDrafts();
        }
    }

    void writeNotes() throws IOException {
        Files.createDirectories(path);
        // Below a package.json of type "module", the script would die on its first require.
        Files.writeString(path.resolve("package.json"), "{\"type\": \"commonjs\"}\n");
        Files.writeString(
                path.resolve("SOURCE.txt"),
                build.title() + " is free software under the GNU General Public License, version 3: see Copying.txt.\n"
                        + "Its files are unchanged from the npm package " + Release.PACKAGE + "@" + release.version()
                        + ".\nSource code: " + release.sourceCode() + "\n");
    }

    private void commit() throws IOException, InterruptedException {
        for (Member member : build.members()) {
            if (!Checksum.sha256(member.sha256()).matches(draft(member))) {
                throw new FaultException(
                        member.fileName() + " does not have its pinned SHA-256, so it was not installed");
            }
        }
        for (Member member : build.members()) {
            Files.move(draft(member), file(member), ATOMIC_MOVE);
        }
    }

    private void deleteDrafts() throws IOException {
        for (Member member : build.members()) {
            Files.deleteIfExists(draft(member));
        }
    }

    private Path file(Member member) {
        return path.resolve(member.fileName());
    }

    private Path draft(Member member) {
        return path.resolve(member.fileName() + ".new");
    }
}
