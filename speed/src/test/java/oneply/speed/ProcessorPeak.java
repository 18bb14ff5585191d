package oneply.speed;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import oneply.rules.testing.Prerequisites;

/** The most operations a second that this processor can do, on so many threads at once. Needs {@code cc} and x64. */
record ProcessorPeak(double float32, double int8) {
    static ProcessorPeak measure(int threads) throws IOException, InterruptedException {
        Path speed = Prerequisites.checkout().resolve("speed");
        String program = speed.resolve("target/peak").toString();
        String source = speed.resolve("src/test/c/peak.c").toString();
        if (new ProcessBuilder("cc", "-O2", "-march=native", source, "-o", program)
                        .inheritIO()
                        .start()
                        .waitFor()
                != 0) {
            throw new IOException("cannot compile " + source + "; the compiler's message is above");
        }
        List<Process> cores = new ArrayList<>();
        for (int i = 0; i < threads; i++) {
            cores.add(new ProcessBuilder(program).start());
        }
        List<double[]> rates = cores.stream()
                .map(core -> core.inputReader()
                        .lines()
                        .mapToDouble(Double::parseDouble)
                        .toArray())
                .toList();
        return new ProcessorPeak(
                rates.stream().mapToDouble(core -> core[0]).sum(),
                rates.stream().mapToDouble(core -> core[1]).sum());
    }
}
