package oneply.app.cli;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import oneply.app.testing.Promises;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import picocli.CommandLine.Model.OptionSpec;

class ReleasedFlagsTest {
    private final Promises promises = new Promises();

    @Test
    void everyCommandFlagAndValueIsStillThere() throws IOException {
        add(Main.commandLine(new Main(Map.of(), List.of(), Terminal.system())));
        promises.assertKept("flags.txt");
    }

    private void add(CommandLine command) {
        String name = command.getCommandSpec().qualifiedName();
        command.getSubcommands().forEach((word, child) -> {
            promises.add(name, word);
            add(child);
        });
        for (OptionSpec option : command.getCommandSpec().options()) {
            for (String flag : option.names()) {
                promises.add(name, flag);
                if (option.completionCandidates() != null) {
                    option.completionCandidates()
                            .forEach(value -> promises.add(name + " " + flag, value.toLowerCase(Locale.ROOT)));
                }
            }
        }
    }
}
