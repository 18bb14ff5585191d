package oneply.lab.fault;

/** What to do about a fault, where a command line and a screen differ. Each is whole sentences, or empty. */
public record Remedy(String onCommandLine, String onScreen) {
    public static final Remedy NONE = new Remedy("", "");
}
