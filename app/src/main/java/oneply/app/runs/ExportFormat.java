package oneply.app.runs;

/** The forms in which a run leaves the laboratory. */
public enum ExportFormat {
    JSONL,
    CSV,
    PGN,
    MD,
    HTML,
    /** An answer file. */
    ANSWERS
}
