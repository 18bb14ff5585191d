package oneply.download;

import java.net.URI;
import java.nio.file.Path;

/** A file to download, pinned by its size and hash, and the place where it belongs. */
public record RemoteFile(URI address, long bytes, Checksum checksum, Path target) {

    /** Where the bytes gather. The hash is in the name, so that two revisions never mix. */
    public Path partial() {
        return target.resolveSibling(target.getFileName() + "." + checksum.hex().substring(0, 12) + ".part");
    }
}
