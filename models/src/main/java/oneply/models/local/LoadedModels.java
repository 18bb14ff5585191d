package oneply.models.local;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Forecast;
import oneply.lab.decision.ModelDeclaration;
import oneply.lab.decision.Precision;
import oneply.lab.decision.Reply;
import oneply.lab.decision.Request;
import org.jspecify.annotations.Nullable;

/** The models in memory. Each is loaded once, shared by its users, and kept until it is unloaded and they are done. */
final class LoadedModels {
    /** Loads take turns, so that each sees the memory that the last one left. Nothing else waits for them. */
    private final Object loading = new Object();

    private final Map<String, Loaded> byName = new HashMap<>();

    private static final class Loaded {
        final String identity;
        final DecisionModel model;
        int users;
        boolean kept = true;

        Loaded(String identity, DecisionModel model) {
            this.identity = identity;
            this.model = model;
        }
    }

    /** Loads the model unless one of this name is loaded from files with the same {@code identity}. */
    Lease lease(ModelDeclaration declaration, String identity, Supplier<DecisionModel> loader) {
        Lease shared = share(declaration, identity);
        if (shared != null) {
            return shared;
        }
        synchronized (loading) {
            shared = share(declaration, identity);
            if (shared != null) {
                return shared;
            }
            unload(declaration.name());
            Loaded fresh = new Loaded(identity, loader.get());
            synchronized (this) {
                byName.put(declaration.name(), fresh);
                fresh.users++;
                return new Lease(declaration, fresh);
            }
        }
    }

    /** Frees the model now, or when its last user is done. */
    void unload(String name) {
        Loaded loaded;
        synchronized (this) {
            loaded = byName.get(name);
            if (loaded == null) {
                return;
            }
            loaded.kept = false;
            loaded.users++;
        }
        release(name, loaded);
    }

    synchronized List<String> names() {
        return byName.keySet().stream().sorted().toList();
    }

    /** At either precision, as is {@link #users}. */
    synchronized boolean holds(String name) {
        return copies(name).findAny().isPresent();
    }

    synchronized int users(String name) {
        return copies(name).mapToInt(loaded -> loaded.users).sum();
    }

    private Stream<Loaded> copies(String name) {
        return Arrays.stream(Precision.values())
                .flatMap(precision -> Stream.ofNullable(byName.get(precision.named(name))));
    }

    private synchronized @Nullable Lease share(ModelDeclaration declaration, String identity) {
        Loaded loaded = byName.get(declaration.name());
        if (loaded == null || !loaded.identity.equals(identity)) {
            return null;
        }
        loaded.kept = true;
        loaded.users++;
        return new Lease(declaration, loaded);
    }

    private void release(String name, Loaded loaded) {
        synchronized (this) {
            loaded.users--;
            if (loaded.users > 0 || loaded.kept) {
                return;
            }
            byName.remove(name, loaded);
        }
        // Closing waits for another model's pass, so it is done outside the lock.
        loaded.model.close();
    }

    /** One user's hold on a loaded model, under the declaration of the moment at which it was taken. */
    final class Lease implements DecisionModel {
        private final ModelDeclaration declaration;
        private final Loaded loaded;
        private final AtomicBoolean closed = new AtomicBoolean();

        private Lease(ModelDeclaration declaration, Loaded loaded) {
            this.declaration = declaration;
            this.loaded = loaded;
        }

        <T> T unwrapped(Function<DecisionModel, T> action) {
            return action.apply(loaded.model);
        }

        @Override
        public ModelDeclaration declaration() {
            return declaration;
        }

        @Override
        public Reply decide(Request request) throws CallFailure, InterruptedException {
            return loaded.model.decide(request);
        }

        @Override
        public boolean fits(Request request) {
            return loaded.model.fits(request);
        }

        @Override
        public Forecast forecast(Request request) {
            return loaded.model.forecast(request);
        }

        @Override
        public void close() {
            if (closed.compareAndSet(false, true)) {
                release(declaration.name(), loaded);
            }
        }
    }
}
