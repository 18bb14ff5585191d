package oneply.lab.grade;

import oneply.lab.prompt.StateFormat;
import org.jspecify.annotations.Nullable;

/**
 * The choices that define a run of grading, apart from its model, its sets and its engine.
 *
 * @param limit how many positions to sample; null for all
 */
public record GradeDesign(@Nullable Integer limit, StateFormat format, long seed) {}
