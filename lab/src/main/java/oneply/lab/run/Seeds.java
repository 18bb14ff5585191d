package oneply.lab.run;

import java.util.List;
import java.util.Random;

/** Derives independent seeds by name, so that a unit of work draws the same whatever ran before it. */
public final class Seeds {
    private Seeds() {}

    public static long derive(long seed, String purpose) {
        long state = seed;
        for (int i = 0; i < purpose.length(); i++) {
            state = mix(state + purpose.charAt(i));
        }
        return mix(state);
    }

    public static long derive(long seed, long index) {
        return mix(mix(seed) + index);
    }

    /** {@link Random}'s sequence is fixed by its specification, so it is the same on every JDK. */
    public static Random random(long seed) {
        return new Random(mix(seed));
    }

    /** Fisher-Yates, spelled out because the JDK does not promise the order of its own shuffle. */
    public static <T> void shuffle(List<T> items, Random random) {
        for (int i = items.size() - 1; i > 0; i--) {
            items.set(i, items.set(random.nextInt(i + 1), items.get(i)));
        }
    }

    // The SplitMix64 step.
    private static long mix(long value) {
        long z = value + 0x9E3779B97F4A7C15L;
        z = (z ^ (z >>> 30)) * 0xBF58476D1CE4E5B9L;
        z = (z ^ (z >>> 27)) * 0x94D049BB133111EBL;
        return z ^ (z >>> 31);
    }
}
