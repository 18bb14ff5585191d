package oneply.lab.bench;

/** The order of the options on a sheet. */
public enum OptionOrder {
    SHUFFLED,
    UCI
}
