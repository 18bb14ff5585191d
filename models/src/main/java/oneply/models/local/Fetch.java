package oneply.models.local;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import oneply.download.Checksum;
import oneply.download.Downloader;
import oneply.download.RemoteFile;
import oneply.lab.run.Progress;
import oneply.models.local.Survey.Gap;

/** The download that would fill a survey's gaps. */
record Fetch(List<Gap> gaps, Path folder, Hub hub) {
    /** With the licence of each repository that something is fetched from. */
    static Fetch of(Survey survey, Places places) {
        List<Gap> gaps = new ArrayList<>();
        survey.gaps().stream()
                .map(Gap::from)
                .distinct()
                .forEach(from -> from.files().stream()
                        .filter(file -> file.role() == PinnedFile.Role.LICENCE)
                        .forEach(file -> gaps.add(new Gap(from, file, null))));
        gaps.addAll(survey.gaps());
        return new Fetch(gaps, places.own(), places.hub());
    }

    Fetch withoutWeights() {
        return new Fetch(
                gaps.stream()
                        .filter(gap -> !gap.name().endsWith(".safetensors"))
                        .toList(),
                folder,
                hub);
    }

    long missingBytes() {
        return gaps.stream()
                .mapToLong(gap -> Math.max(0, gap.file().bytes() - arrived(gap)))
                .sum();
    }

    void run(Hashes hashes, Progress progress) throws InterruptedException {
        String token = hub.token();
        Downloader downloader = new Downloader(hub.environment());
        Downloader.requireSpace(folder, missingBytes());
        // The small files go first, so that one which cannot be had costs nobody gigabytes.
        List<RemoteFile> pinned = new ArrayList<>();
        for (Gap gap : gaps) {
            if (gap.file().sha256() == null) {
                downloader.fetchUnpinned(hub.address(gap.from(), gap.file()), target(gap), token);
            } else {
                pinned.add(remote(gap));
            }
        }
        downloader.fetch(pinned, token, progress);
        pinned.forEach(file -> hashes.remember(file.target(), file.checksum().hex()));
    }

    private long arrived(Gap gap) {
        return gap.file().sha256() == null ? 0 : remote(gap).partial().toFile().length();
    }

    private RemoteFile remote(Gap gap) {
        Checksum checksum = Checksum.sha256(Objects.requireNonNull(gap.file().sha256()));
        return new RemoteFile(hub.address(gap.from(), gap.file()), gap.file().bytes(), checksum, target(gap));
    }

    private Path target(Gap gap) {
        return folder.resolve(gap.name());
    }
}
