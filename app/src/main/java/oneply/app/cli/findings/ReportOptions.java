package oneply.app.cli.findings;

import java.nio.file.Path;
import java.util.function.Supplier;
import oneply.app.cli.OutputFile;
import oneply.app.cli.Terminal;
import oneply.app.findings.Finding;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a finding goes, and in which form. */
final class ReportOptions {
    enum Format {
        TEXT,
        MD
    }

    @Option(names = "--format", paramLabel = "F", description = "text (default) or md.")
    private Format format = Format.TEXT;

    @Option(names = "--out", paramLabel = "FILE", description = "Also write the Markdown report to this file.")
    private @Nullable Path out;

    void show(Terminal terminal, Finding finding, int examples) {
        Supplier<String> markdown = () -> finding.report().apply(examples).markdown();
        if (out != null) {
            String report = markdown.get();
            OutputFile.write(out, writer -> writer.write(report));
            terminal.note("Wrote " + out);
        }
        terminal.result(
                finding.value(),
                format == Format.MD && out == null
                        ? markdown
                        : () -> finding.overview().get().text());
    }
}
