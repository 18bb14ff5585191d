package oneply.inference.decoder;

import oneply.inference.files.Config;
import oneply.inference.onnx.Rotary;

/** A config's rotary positions, in the spelling of {@code transformers} 5 or of earlier versions. */
final class Positions {
    private Positions() {}

    static Rotary read(Family family, Config config, int headWidth) {
        Config rope = config.get("rope_scaling").or(config.get("rope_parameters"));
        Config type = rope.get("rope_type").or(rope.get("type"));
        type.requireAbsentOr("default", "llama3");
        Config share = rope.get("partial_rotary_factor").or(config.get("partial_rotary_factor"));
        Config theta = rope.get("rope_theta").or(config.get("rope_theta"));
        int turning = family == Family.QWEN3_5 ? (int) (headWidth * share.positive(0.25)) : headWidth;
        if (family != Family.QWEN3_5) {
            share.requireAbsentOr("1", "1.0");
        }
        if (turning < 2 || turning > headWidth || turning % 2 != 0) {
            throw share.mustBe("a share of a head that comes to an even width");
        }
        Rotary plain = new Rotary("rotary", family == Family.QWEN3_5 ? theta.positive() : theta.positive(1e4), turning);
        return type.text("default").equals("llama3") ? stretched(plain, rope) : plain;
    }

    /** Llama 3 slows the long waves by a factor, keeps the short ones, and blends those between. */
    private static Rotary stretched(Rotary plain, Config rope) {
        double factor = rope.get("factor").positive();
        double low = rope.get("low_freq_factor").positive();
        double high = rope.get("high_freq_factor").positive();
        int trained = rope.get("original_max_position_embeddings").size();
        if (high <= low) {
            throw rope.get("high_freq_factor").mustBe("above low_freq_factor");
        }
        return plain.scaled(frequency -> {
            double turns = trained * frequency / (2 * Math.PI);
            double kept = Math.max(0, Math.min(1, (turns - low) / (high - low)));
            return frequency * (kept + (1 - kept) / factor);
        });
    }
}
