package oneply.app.runs;

/** Marks a {@link RunKind} whose runs ask one model in a {@link oneply.lab.run.ScriptedExperiment}, so take {@code --spark}. */
public interface Spreadable {}
