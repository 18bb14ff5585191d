package oneply.download;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.HexFormat;
import java.util.Locale;

/** The hash that a file must have. */
public record Checksum(String algorithm, String hex) {
    public static Checksum sha256(String hex) {
        return new Checksum("SHA-256", hex.toLowerCase(Locale.ROOT));
    }

    /** SHA-512 in Base64, as npm's integrity values give it. */
    public static Checksum sha512(String base64) {
        return new Checksum(
                "SHA-512", HexFormat.of().formatHex(Base64.getDecoder().decode(base64)));
    }

    /** False also when there is no such file. An interrupt ends the reading with an exception. */
    public boolean matches(Path file) throws IOException, InterruptedException {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        MessageDigest digest = newDigest();
        byte[] buffer = new byte[1 << 16];
        try (InputStream in = Files.newInputStream(file)) {
            for (int count = in.read(buffer); count >= 0; count = in.read(buffer)) {
                if (Thread.interrupted()) {
                    throw new InterruptedException();
                }
                digest.update(buffer, 0, count);
            }
        }
        return HexFormat.of().formatHex(digest.digest()).equals(hex);
    }

    private MessageDigest newDigest() {
        try {
            return MessageDigest.getInstance(algorithm);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }
}
