package oneply.lab.decision;

import java.util.List;
import java.util.stream.IntStream;

/** A named, typed question. Whatever its type, the answer is one probability for each of its outcomes. */
public sealed interface Question {
    String name();

    String instructions();

    /** The keys of the possible answers, in the order in which an {@link Answer} lists their probabilities. */
    List<String> outcomes();

    /** Pick one of the options. Their order is part of what the model reads. */
    record Choice(String name, String instructions, List<Option> options) implements Question {
        public Choice {
            options = List.copyOf(options);
        }

        @Override
        public List<String> outcomes() {
            return options.stream().map(Option::key).toList();
        }
    }

    /** Say whether the statement in {@code instructions} holds. */
    record YesNo(String name, String instructions) implements Question {
        public static final int NO = 0;
        public static final int YES = 1;

        @Override
        public List<String> outcomes() {
            return List.of("no", "yes");
        }
    }

    /** Place the state on a scale, lowest level first. The outcomes are the levels' indexes. */
    record Score(String name, String instructions, List<String> levels) implements Question {
        public Score {
            levels = List.copyOf(levels);
        }

        @Override
        public List<String> outcomes() {
            return IntStream.range(0, levels.size()).mapToObj(Integer::toString).toList();
        }
    }
}
