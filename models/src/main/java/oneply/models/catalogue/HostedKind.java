package oneply.models.catalogue;

import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.ModelDeclaration.Trait;
import oneply.lab.decision.Price;
import oneply.lab.fault.BadInputException;
import oneply.models.hosted.Addresses;
import oneply.models.hosted.Endpoint;
import oneply.models.hosted.Format;
import oneply.models.hosted.ModelNames;
import oneply.models.hosted.Preset;
import org.jspecify.annotations.Nullable;

/** Reads the declarations of hosted models: a vendor's, one that starts from a preset, or one that is spelt out. */
public final class HostedKind implements EntryKind {
    private static final Pattern VARIABLE = Pattern.compile("[A-Z_][A-Z0-9_]*");
    private static final int MOST_OPTIONS = ModelDeclaration.NO_OPTION_LIMIT;
    private static final double MOST_PRICE = 1e6;

    private final Map<String, String> environment;
    private final Clock clock;

    /** What a declaration says unless its own fields say otherwise. */
    private record Defaults(
            String source,
            String licence,
            @Nullable Integer window,
            int optionLimit,
            @Nullable Price price,
            @Nullable String caveat,
            boolean labels) {}

    public HostedKind(Map<String, String> environment, Clock clock) {
        this.environment = environment;
        this.clock = clock;
    }

    @Override
    public String id() {
        return "hosted";
    }

    @Override
    public List<String> builtIn() {
        return Vendor.ALL.stream().map(Vendor::name).toList();
    }

    @Override
    public ModelEntry read(String name, Fields fields, Catalogue catalogue) {
        return Vendor.ALL.stream()
                .filter(vendor -> vendor.name().equals(name))
                .findFirst()
                .map(vendor -> adjusted(vendor, fields))
                .orElseGet(() -> declared(name, fields));
    }

    private ModelEntry adjusted(Vendor vendor, Fields fields) {
        URI own = URI.create(vendor.base());
        URI base = own;
        String addressFault = null;
        try {
            base = variable(vendor.baseVariable())
                    .map(text -> Addresses.parse(text, vendor.baseVariable()))
                    .orElse(own);
        } catch (BadInputException e) {
            addressFault = e.getMessage();
        }
        Endpoint endpoint = new Endpoint(
                Addresses.append(base, vendor.route()),
                vendor.format(),
                fields.text("model").or(() -> variable(vendor.modelVariable())).orElse(vendor.modelId()),
                vendor.keyVariable(),
                vendor.headerVariables(),
                fields.object("extra").orElse(vendor.extra()),
                Set.of(),
                timeout(fields).orElse(Endpoint.DEFAULT_TIMEOUT));
        String caveat = Addresses.sameOrigin(base, own)
                ? null
                : "The calls go to the server in " + vendor.baseVariable() + ", not to " + vendor.maker() + "'s own.";
        Defaults defaults = new Defaults(
                vendor.maker(), "proprietary", vendor.windowTokens(), MOST_OPTIONS, vendor.price(), caveat, false);
        return new HostedEntry(
                declaration(vendor.name(), endpoint, defaults, fields), endpoint, addressFault, environment, clock);
    }

    private ModelEntry declared(String name, Fields fields) {
        Optional<Preset> preset = fields.oneOf("preset", Preset.values(), Preset::id);
        Optional<URI> address =
                fields.text("url").map(text -> url(text, fields)).or(() -> preset.map(Preset::url));
        Optional<Format> declaredFormat =
                fields.oneOf("format", Format.values(), Format::id).or(() -> preset.map(Preset::format));
        if (address.isEmpty() || declaredFormat.isEmpty()) {
            throw fields.fault(
                    "it needs a \"preset\", or a \"url\" and a \"format\" (systemone, decisions, vega or chat).");
        }
        Format format = declaredFormat.get();
        boolean chat = format == Format.CHAT;
        URI url = chat
                ? ChatDeclaration.url(address.get(), preset.orElse(null), fields)
                : address.get().getRawPath().length() > 1
                        ? address.get()
                        : Addresses.append(
                                address.get(),
                                preset.filter(p -> p.format() == format)
                                        .map(p -> p.url().getPath())
                                        .orElse(format.path()));
        Optional<String> modelId = fields.text("model").or(() -> preset.map(Preset::modelId));
        if (modelId.isEmpty()
                && (format == Format.DECISIONS
                        || preset.map(Preset::needsModelId).orElse(format != Format.VEGA))) {
            throw fields.fault("it needs a \"model\": the id by which the server knows it.");
        }
        // A service's key and name go with its address, not with its preset.
        Optional<Preset> genuine = preset.filter(p -> p.selfHosted() || Addresses.sameOrigin(url, p.url()));
        Endpoint endpoint = new Endpoint(
                url,
                format,
                modelId.orElse(null),
                keyVariable(fields).or(() -> genuine.map(Preset::keyVariable)).orElse(null),
                Map.of(),
                chat
                        ? ChatDeclaration.extra(preset.orElse(null), url, modelId.orElse(""), fields)
                        : fields.object("extra").orElse(Map.of()),
                // A chat model answers by labels, so its options' keys may be anything.
                preset.filter(p -> !chat || p == Preset.OPENROUTER)
                        .map(Preset::quirks)
                        .orElse(Set.of()),
                timeout(fields).or(() -> preset.map(Preset::timeout)).orElse(Endpoint.DEFAULT_TIMEOUT));
        boolean ownMachine = preset.filter(Preset::selfHosted).isPresent() && Addresses.loopback(url);
        Defaults defaults = new Defaults(
                fields.text("source")
                        .or(() -> genuine.map(Preset::title))
                        .orElse("a server in the " + format.title() + " format"),
                fields.text("licence").orElse("unstated"),
                null,
                chat
                        ? ChatDeclaration.optionLimit(fields)
                        : preset.map(Preset::optionLimit).orElse(MOST_OPTIONS),
                ownMachine ? Price.FREE : null,
                null,
                preset.filter(p -> p == Preset.VLLM || p == Preset.SGLANG).isPresent());
        return new HostedEntry(declaration(name, endpoint, defaults, fields), endpoint, null, environment, clock);
    }

    private static ModelDeclaration declaration(String name, Endpoint endpoint, Defaults defaults, Fields fields) {
        String model = endpoint.modelId() == null ? "The model loaded" : ModelNames.withoutPath(endpoint.modelId());
        return new ModelDeclaration(
                name,
                ModelDeclaration.Kind.HOSTED,
                fields.text("description").orElse(model + " at " + defaults.source()),
                defaults.source(),
                defaults.licence(),
                fields.integer("window", 1, Integer.MAX_VALUE).orElse(defaults.window()),
                fields.integer("option_limit", 2, MOST_OPTIONS).orElse(defaults.optionLimit()),
                fields.integer("history_plies", 0, 10_000).orElse(null),
                price(fields, defaults.price()),
                List.of(),
                traits(endpoint, defaults, fields),
                defaults.caveat());
    }

    private static Set<Trait> traits(Endpoint endpoint, Defaults defaults, Fields fields) {
        Set<Trait> traits = EnumSet.noneOf(Trait.class);
        if (endpoint.format() == Format.VEGA) {
            traits.addAll(List.of(Trait.PREDICTION_SETS, Trait.ABSTAIN_FLAG));
        }
        if (endpoint.format() == Format.CHAT) {
            traits.addAll(List.of(Trait.INDEPENDENT_QUESTIONS, Trait.ONE_QUESTION_A_CALL, Trait.LABEL_MASS));
        } else if (defaults.labels()) {
            traits.add(Trait.LABEL_MASS);
        }
        // Never assumed, since it turns a rating's interval into an exact score.
        if (fields.flag("deterministic")) {
            traits.add(Trait.DETERMINISTIC);
        }
        return traits;
    }

    private static @Nullable Price price(Fields fields, @Nullable Price usual) {
        Optional<Double> input = fields.number("price", 0, MOST_PRICE)
                .or(() -> Optional.ofNullable(usual).map(Price::inputPerMillion));
        Optional<Double> output = fields.number("output_price", 0, MOST_PRICE);
        if (input.isEmpty() && output.isPresent()) {
            throw fields.fault("\"output_price\" needs a \"price\" for input tokens beside it.");
        }
        return input.map(price -> new Price(price, output.orElse(0.0))).orElse(null);
    }

    private static URI url(String text, Fields fields) {
        try {
            return Addresses.parse(text, "\"url\"");
        } catch (BadInputException e) {
            throw fields.fault(String.valueOf(e.getMessage()));
        }
    }

    private static Optional<String> keyVariable(Fields fields) {
        Optional<String> variable = fields.text("key_env");
        if (variable.isPresent() && !VARIABLE.matcher(variable.get()).matches()) {
            throw fields.fault(
                    "\"key_env\" must be the name of a variable in capitals, such as MY_API_KEY, not the key itself.");
        }
        return variable;
    }

    private static Optional<Duration> timeout(Fields fields) {
        return fields.number("timeout", 0.01, 3600).map(seconds -> Duration.ofMillis(Math.round(seconds * 1000)));
    }

    private Optional<String> variable(@Nullable String name) {
        return Optional.ofNullable(name)
                .map(environment::get)
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    }
}
