package oneply.speed;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import oneply.app.kinds.skills.TwinSet;
import oneply.app.sets.Sets;
import oneply.inference.testing.ChessRequests;
import oneply.lab.decision.Request;
import oneply.lab.prompt.StateFormat;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.testing.Prerequisites;

/** The benchmark's three questions, with 12 options, about a seeded sample of its shipped positions. */
final class ShippedQuestions {
    private static final int OPTIONS = 12;

    private ShippedQuestions() {}

    static List<Request> draw(int positions) {
        Sets sets = new Sets(scratch(), Map.of(), new TwinSet());
        List<LabelledPosition> all = new ArrayList<>();
        sets.shippedNames().forEach(name -> all.addAll(sets.open(name).positions()));
        Random random = new Random(1);
        Collections.shuffle(all, random);
        return all.stream()
                .limit(positions)
                .map(LabelledPosition::position)
                .map(position -> ChessRequests.about(position, StateFormat.BOARD.write(position), OPTIONS, random))
                .toList();
    }

    /** Where the int8 weights of the model in that folder are kept between runs. */
    static Path kept(Path model) {
        return scratch()
                .resolve("int8")
                .resolve(model.toAbsolutePath().normalize().getFileName());
    }

    private static Path scratch() {
        return Prerequisites.checkout().resolve("speed/target");
    }
}
