package oneply.app.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Supplier;
import oneply.app.report.Prose;
import oneply.lab.fault.FaultException;
import oneply.store.Json;

/**
 * The three standard streams. Results go to {@code out}; progress, warnings and questions go to {@code err}. Text may quote
 * a file, so control characters are taken out of it here.
 *
 * @param interactive whether a person is watching {@code err}
 * @param json whether {@code out} must hold only JSON
 */
public record Terminal(BufferedReader in, PrintWriter out, PrintWriter err, boolean interactive, boolean json) {

    static Terminal system() {
        // Java cannot tell whether stderr alone is a terminal, so the launcher says.
        boolean interactive = Boolean.getBoolean("oneply.terminal");
        return new Terminal(
                new BufferedReader(new InputStreamReader(System.in, UTF_8)),
                writer(new StandardOutput()),
                writer(new FileOutputStream(FileDescriptor.err)),
                interactive,
                false);
    }

    /** Prints a command's result: the value with {@code --json}, else the text. */
    public void result(Object value, Supplier<String> text) {
        print(json ? toJson(value) : text.get().stripTrailing());
    }

    /** Prints one line on standard output. */
    public void print(String line) {
        out.println(json ? line : Prose.lines(line));
        requireWritten();
    }

    /** Prints one line on standard error. */
    public void note(String line) {
        err.println(Prose.lines(line));
        err.flush();
    }

    /** Asks a yes-or-no question. Only an explicit yes is one; the end of input is a no. */
    public boolean confirm(String question) throws IOException {
        err.print(Prose.lines(question) + " [y/N] ");
        err.flush();
        String answer = in.readLine();
        if (answer == null) {
            note("");
            return false;
        }
        String word = answer.strip().toLowerCase(Locale.ROOT);
        return word.equals("y") || word.equals("yes");
    }

    /** A bar on a terminal, an occasional plain line otherwise. */
    public ProgressMeter progress(String task) {
        return new ProgressMeter(task, this, null);
    }

    /** The same for work that is no run, with what to say if Ctrl-C ends it. */
    public ProgressMeter progress(String task, String ifInterrupted) {
        return new ProgressMeter(task, this, new InterruptNotice(ifInterrupted, this));
    }

    /** Flushes standard output, and fails if any of it was lost: a {@link PrintWriter} says nothing by itself. */
    public void requireWritten() {
        if (out.checkError()) {
            throw new FaultException("cannot write to standard output: it is closed, or its disk is full");
        }
    }

    /** The value as one line of JSON. */
    public static String toJson(Object value) {
        try {
            return Json.MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : new IllegalStateException(e);
        }
    }

    Terminal withJson(boolean wanted) {
        return new Terminal(in, out, err, interactive, wanted);
    }

    void flush() {
        err.flush();
        out.flush();
    }

    private static PrintWriter writer(OutputStream stream) {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(stream, UTF_8)));
    }
}
