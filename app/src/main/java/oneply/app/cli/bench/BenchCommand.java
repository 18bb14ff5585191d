package oneply.app.cli.bench;

import oneply.app.cli.QuestionOptions;
import oneply.app.cli.RunCommand;
import oneply.app.kinds.bench.BenchRequest;
import oneply.app.kinds.bench.Benchmarks;
import picocli.CommandLine.Command;

@Command(
        name = "bench",
        description = "Score a model on positions labelled by exhaustive search.",
        sortOptions = false,
        footerHeading = "%nExamples:%n",
        footer = {
            "  oneply bench --model one-ply",
            "  oneply bench --model jev --set puzzles --limit 200 --max-cost 0.05",
            "  oneply bench --model jev --questions move --prompt terse.txt --label terse",
            "  oneply bench --export questions.jsonl"
        })
public final class BenchCommand extends RunCommand<BenchRequest> {
    BenchCommand() {
        super(Benchmarks.class, BenchRequest.class);
    }

    @Override
    protected QuestionOptions.Offer questionOptions() {
        return QuestionOptions.Offer.ALL;
    }
}
