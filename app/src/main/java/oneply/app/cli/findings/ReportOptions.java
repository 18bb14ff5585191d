package oneply.app.cli.findings;

import java.nio.file.Path;
import java.util.function.Supplier;
import oneply.app.cli.OutputFile;
import oneply.app.cli.Terminal;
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

    void show(Terminal terminal, Object value, Supplier<String> text, Supplier<String> markdown) {
        if (out != null) {
            String report = markdown.get();
            OutputFile.write(out, writer -> writer.write(report));
            terminal.note("Wrote " + out);
        }
        terminal.result(value, format == Format.MD && out == null ? markdown : text);
    }
}
