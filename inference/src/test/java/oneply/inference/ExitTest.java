package oneply.inference;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.CallFailure;
import oneply.lab.decision.DecisionModel;
import oneply.lab.decision.Request;
import oneply.lab.prompt.Questions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A run that is stopped with Ctrl-C finishes its call while the JVM's shutdown hooks run, the runtime's among them. */
class ExitTest {
    @Test
    void aModelStillAnswersWhileTheProcessShutsDown(@TempDir Path scratch) throws Exception {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Exiting.class.getName(),
                        TinyCheckpoints.folder(Architecture.LAYA).toString())
                .directory(scratch.toFile())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
                .contains("answered 1");
        assertThat(process.waitFor()).isZero();
    }

    static final class Exiting {
        private Exiting() {}

        public static void main(String[] args) {
            DecisionModel model = TinyCheckpoints.load(Architecture.LAYA, Path.of(args[0]));
            Runtime.getRuntime().addShutdownHook(new Thread(() -> {
                try (model) {
                    Thread.sleep(200);
                    System.out.println("answered "
                            + model.decide(Request.of("A board.", Questions.MATE1))
                                    .answers()
                                    .size());
                } catch (CallFailure | InterruptedException e) {
                    System.out.println(e);
                }
            }));
        }
    }
}
