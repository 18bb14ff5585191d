package oneply.lab.task;

import oneply.lab.decision.ModelDeclaration;

/**
 * The frozen settings of a run of a question file.
 *
 * @param file the file's name, without its folder
 * @param sha256 of the items as a question file, so that two runs of the same questions can be paired
 */
public record QuizSettings(
        String model, ModelDeclaration declaration, String file, String sha256, int items, long seed) {}
