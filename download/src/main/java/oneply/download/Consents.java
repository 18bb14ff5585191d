package oneply.download;

import java.nio.file.Path;
import java.time.Clock;
import java.time.temporal.ChronoUnit;
import java.util.Optional;
import oneply.lab.fault.NotReadyException;

/** The downloads that the user has agreed to, in {@code consents.json} in the data folder. */
public final class Consents {
    private final RecordFile<Consent> file;
    private final Clock clock;

    /** An agreement, and its time in ISO 8601. */
    public record Consent(Offer offer, String time) {}

    public Consents(Path home, Clock clock) {
        this.file = new RecordFile<>(home.resolve("consents.json"), Consent.class);
        this.clock = clock;
    }

    /** Empty also when the user agreed to another source, revision, licence or size under this name. */
    public Optional<Consent> find(Offer offer) {
        return recorded(offer.name()).filter(consent -> consent.offer().equals(offer));
    }

    /** The last agreement under this name, whatever its terms. */
    public Optional<Consent> recorded(String name) {
        return Optional.ofNullable(file.read().get(name));
    }

    /** Call this before the first request of a download. */
    public void require(Offer offer, String remedy) {
        if (find(offer).isEmpty()) {
            throw new NotReadyException("there is no consent to download " + offer.name() + ". " + remedy);
        }
    }

    /** Records an agreement. One to the same terms keeps its time. */
    public void give(Offer offer) throws InterruptedException {
        Consent now = new Consent(
                offer, clock.instant().truncatedTo(ChronoUnit.SECONDS).toString());
        file.update(
                all -> all.merge(offer.name(), now, (old, fresh) -> old.offer().equals(offer) ? old : fresh));
    }

    public void withdraw(String name) throws InterruptedException {
        if (recorded(name).isPresent()) {
            file.update(all -> all.remove(name));
        }
    }
}
