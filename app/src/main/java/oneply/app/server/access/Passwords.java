package oneply.app.server.access;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import java.text.Normalizer;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/** Password hashes: Argon2id with 19 MiB and two passes. Each hash carries its salt and its parameters. */
final class Passwords {
    private static final int SHORTEST = 8;
    private static final int LONGEST = 1000;
    private static final int SALT_BYTES = 16;
    private static final Argon2Function USUAL = Argon2Function.getInstance(19 * 1024, 2, 1, 32, Argon2.ID);

    private Passwords() {}

    static String hash(String password) {
        int length = password.codePointCount(0, password.length());
        if (length < SHORTEST || length > LONGEST) {
            throw new BadInputException(
                    "a password needs from " + SHORTEST + " to " + LONGEST + " characters, and this one has " + length);
        }
        return salted(password);
    }

    /** Takes as long without a hash as with one, so that the time does not tell which names exist. */
    static synchronized boolean matches(String password, @Nullable String hash) {
        if (hash == null) {
            var unused = salted(password);
            return false;
        }
        return Password.check(normal(password), hash).with(Argon2Function.getInstanceFromHash(hash));
    }

    private static synchronized String salted(String password) {
        return Password.hash(normal(password))
                .addRandomSalt(SALT_BYTES)
                .with(USUAL)
                .getResult();
    }

    /** A terminal and a browser may spell the same accent in different ways. */
    private static String normal(String password) {
        return Normalizer.normalize(password, Normalizer.Form.NFKC);
    }
}
