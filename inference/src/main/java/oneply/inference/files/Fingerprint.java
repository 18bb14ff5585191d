package oneply.inference.files;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import oneply.lab.hash.Sha256;

/**
 * Tells checkpoints apart without reading gigabytes: all of each config, and samples from every tensor. Training moves
 * nearly every value of a tensor that it touches. This is no check of integrity.
 */
public final class Fingerprint {
    private static final int SAMPLE_BYTES = 1024;
    private static final int SAMPLES_OF_A_TENSOR = 3;
    private static final int SAMPLES_OF_A_FILE = 256;

    private final MessageDigest digest = Sha256.start();

    /** The real SHA-256 of a whole file. */
    public static String sha256Of(Path file) {
        try (InputStream in = new FileInputStream(file.toFile())) {
            return Sha256.of(in);
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        }
    }

    public Fingerprint add(Config config) {
        return add(config.toString());
    }

    public Fingerprint add(String text) {
        digest.update(text.getBytes(StandardCharsets.UTF_8));
        return this;
    }

    public Fingerprint add(Safetensors weights) {
        return sample(weights.file(), weights.dataStart(), weights.extents(), SAMPLES_OF_A_TENSOR);
    }

    public Fingerprint add(Path file) {
        return sample(file, 0, List.of(new Safetensors.Extent(0, FileFaults.requireFile(file))), SAMPLES_OF_A_FILE);
    }

    public String finish() {
        return HexFormat.of().formatHex(digest.digest(), 0, 8);
    }

    private Fingerprint sample(Path file, long start, List<Safetensors.Extent> extents, int samples) {
        try (RandomAccessFile in = new RandomAccessFile(file.toFile(), "r")) {
            for (Safetensors.Extent extent : extents) {
                long length = extent.end() - extent.begin();
                digest.update(ByteBuffer.allocate(Long.BYTES).putLong(length).array());
                byte[] sample = new byte[(int) Math.min(SAMPLE_BYTES, length)];
                for (int i = 0; i < samples; i++) {
                    in.seek(start + extent.begin() + (length - sample.length) * i / (samples - 1));
                    in.readFully(sample);
                    digest.update(sample);
                }
            }
        } catch (IOException e) {
            throw FileFaults.unreadable(file, e);
        }
        return this;
    }
}
