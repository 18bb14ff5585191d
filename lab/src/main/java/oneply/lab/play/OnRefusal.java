package oneply.lab.play;

/** What a model's refusal to move does to its game. Declared before the run. */
public enum OnRefusal {
    EXCLUDE,
    FORFEIT
}
