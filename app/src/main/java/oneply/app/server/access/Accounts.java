package oneply.app.server.access;

import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import oneply.app.report.Prose;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.NotFoundException;
import oneply.store.accounts.AccountStore;
import oneply.store.accounts.Member;
import org.jspecify.annotations.Nullable;

/** The members of a public laboratory. A laboratory that is not public never opens their file. */
public final class Accounts implements AutoCloseable {
    public static final Duration SIGN_IN_LASTS = Duration.ofDays(7);

    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._@-]{0,63}");
    private static final double MOST_CAP_USD = 1e9;
    private static final int TOKEN_BYTES = 32;

    private final Path home;
    private final Clock clock;
    private final SignInAttempts attempts;
    private @Nullable AccountStore store;

    public Accounts(Path home, Clock clock) {
        this.home = home;
        this.clock = clock;
        this.attempts = new SignInAttempts(clock);
    }

    /** The password is asked for only once the rest is known to be sound. */
    public Member add(String name, @Nullable Double capUsd, Supplier<String> password) {
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException(
                    "\"" + Prose.plain(name)
                            + "\" cannot name an account. Use up to 64 letters (a to z), digits and . _ @ -, starting with a letter or a digit.");
        }
        requireAmount(capUsd);
        if (store().find(name).isPresent()
                || !store().add(
                                name,
                                Passwords.hash(password.get()),
                                capUsd,
                                clock.instant().truncatedTo(ChronoUnit.SECONDS))) {
            throw new BadInputException(
                    "the account " + name + " exists. Change it with: oneply users password, or oneply users cap");
        }
        return member(name);
    }

    /** Ends its sign-ins, and its runs at their next paid call. */
    public Member remove(String name) {
        Member member = member(name);
        store().remove(name);
        return member;
    }

    /** Ends its sign-ins. */
    public Member setPassword(String name, Supplier<String> password) {
        Member member = member(name);
        store().setPasswordHash(name, Passwords.hash(password.get()));
        return member;
    }

    /** Holds from the member's next call, also in runs that are going. */
    public Member setCap(String name, @Nullable Double capUsd) {
        requireAmount(capUsd);
        store().setCap(name, capUsd);
        return member(name);
    }

    public List<Member> list() {
        return store().list();
    }

    public Member member(String name) {
        return store().find(name)
                .orElseThrow(() -> new NotFoundException(
                        "there is no account " + Prose.plain(name) + ". List them with: oneply users list"));
    }

    /** Returns the token of the new sign-in. */
    public String signIn(String name, String password, String address) {
        SignInAttempts.Attempt attempt = attempts.begin(address, Prose.clip(name, 100));
        String hash = store().passwordHash(name).orElse(null);
        byte[] secret = new byte[TOKEN_BYTES];
        new SecureRandom().nextBytes(secret);
        String token = Base64.getUrlEncoder().withoutPadding().encodeToString(secret);
        Instant now = clock.instant();
        if (!Passwords.matches(password, hash)
                || hash == null
                || !store().signIn(name, hash, token, now, now.plus(SIGN_IN_LASTS))) {
            throw new RefusedException(RefusedException.Reason.NOT_SIGNED_IN, "The name or the password is wrong.");
        }
        attempts.succeeded(attempt);
        return token;
    }

    /** A visitor, unless the token is that of a sign-in that still holds. */
    public Identity identify(@Nullable String token) {
        return Optional.ofNullable(token)
                .flatMap(given -> store().signedIn(given, clock.instant()))
                .map(name -> new Identity(Identity.Role.MEMBER, name))
                .orElse(Identity.VISITOR);
    }

    public void signOut(String token) {
        store().signOut(token);
    }

    /** What this caller pays from. */
    public Allowance allowance(Identity who) {
        String name = who.name();
        return name == null ? Allowance.OWNERS : new MemberAllowance(store(), name);
    }

    public void recordStarter(String run, Identity who) {
        String name = who.name();
        if (name != null) {
            store().recordStarter(run, name);
        }
    }

    /** The member who started a run, which only other members are told. */
    public @Nullable String starter(String run, Identity asking) {
        return asking.role() == Identity.Role.MEMBER ? store().starter(run).orElse(null) : null;
    }

    /** Whether a run is this caller's own. Every run is the owner's. */
    public boolean startedBy(String run, Identity who) {
        String starter = starter(run, who);
        return who.role() == Identity.Role.LOCAL || (starter != null && starter.equals(who.name()));
    }

    @Override
    public synchronized void close() {
        if (store != null) {
            store.close();
            store = null;
        }
    }

    private static void requireAmount(@Nullable Double capUsd) {
        if (capUsd != null && !(capUsd >= 0 && capUsd <= MOST_CAP_USD)) {
            throw new BadInputException("a cap is an amount of US dollars from 0 to a billion, not " + capUsd);
        }
    }

    private synchronized AccountStore store() {
        if (store == null) {
            store = new AccountStore(home);
        }
        return store;
    }
}
