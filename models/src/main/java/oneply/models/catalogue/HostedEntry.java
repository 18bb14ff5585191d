package oneply.models.catalogue;

import java.time.Clock;
import java.util.Map;
import java.util.Optional;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.fault.NotReadyException;
import oneply.models.hosted.Addresses;
import oneply.models.hosted.Credentials;
import oneply.models.hosted.Endpoint;
import oneply.models.hosted.HostedModel;
import org.jspecify.annotations.Nullable;

/** A hosted model. It is ready once its key is set; whether its server answers takes a call to find out. */
final class HostedEntry implements ModelEntry {
    private final ModelDeclaration declaration;
    private final Endpoint endpoint;
    private final @Nullable String addressFault;
    private final Map<String, String> environment;
    private final Clock clock;

    HostedEntry(
            ModelDeclaration declaration,
            Endpoint endpoint,
            @Nullable String addressFault,
            Map<String, String> environment,
            Clock clock) {
        this.declaration = declaration;
        this.endpoint = endpoint;
        this.addressFault = addressFault;
        this.environment = environment;
        this.clock = clock;
    }

    @Override
    public ModelDeclaration declaration() {
        return declaration;
    }

    @Override
    public Optional<String> obstacle() {
        try {
            Credentials.read(endpoint, environment);
            return Optional.ofNullable(addressFault);
        } catch (NotReadyException e) {
            return Optional.ofNullable(e.getMessage());
        }
    }

    @Override
    public DecisionModel open() {
        Optional<String> obstacle = obstacle();
        if (obstacle.isPresent()) {
            throw new NotReadyException("The model '" + declaration.name() + "' is not ready: " + obstacle.get());
        }
        return new HostedModel(declaration, endpoint, Credentials.read(endpoint, environment), clock);
    }

    @Override
    public DecisionModel preview() {
        return HostedModel.preview(declaration, endpoint);
    }

    @Override
    public Optional<String> identity() {
        return Optional.of(endpoint.identity());
    }

    @Override
    public Optional<String> outage() {
        return HostedModel.outage(endpoint);
    }

    @Override
    public Optional<String> location() {
        return addressFault == null ? Optional.of(Addresses.shown(endpoint.url())) : Optional.empty();
    }
}
