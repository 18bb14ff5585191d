package oneply.app.cli;

import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.AutoComplete;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "completion",
        description = "Print a script that completes commands and flags in bash and zsh.",
        footerHeading = "%nExample:%n",
        footer = "  oneply completion > ~/.oneply-completion.sh")
final class CompletionCommand implements Callable<Integer> {
    // picocli offers an enum's constants, and the manual spells them in lower case.
    private static final Pattern CHOICES = Pattern.compile("(?<=_args=\\()[^)]*");

    @Spec
    private CommandSpec spec;

    @Override
    public Integer call() {
        String script = AutoComplete.bash("oneply", spec.root().commandLine());
        spec.commandLine()
                .getOut()
                .print(CHOICES.matcher(script)
                        .replaceAll(choices ->
                                Matcher.quoteReplacement(choices.group().toLowerCase(Locale.ROOT))));
        return ExitStatus.DONE;
    }
}
