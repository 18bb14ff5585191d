package oneply.store.sets;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import oneply.lab.fault.BadInputException;
import oneply.lab.fault.FaultException;
import oneply.lab.fault.NotFoundException;
import oneply.lab.fault.Remedy;
import oneply.lab.sets.SelfPlaySets;
import oneply.store.files.FileFaults;

/** The sets in one folder, and the shipped ones. A copy of a shipped set in the folder is used in its place. */
public final class SetStore {
    public static final String SHIPPED_PREFIX = "selfplay";

    /** The shipped sets of the benchmark. */
    public static final List<String> SHIPPED = SelfPlaySets.GROUPS.stream()
            .map(group -> SHIPPED_PREFIX + "-" + group)
            .toList();

    /** The shipped set for grading moves. */
    public static final String ORDINARY = SHIPPED_PREFIX + "-ordinary";

    private static final List<String> ALL_SHIPPED =
            Stream.concat(SHIPPED.stream(), Stream.of(ORDINARY)).toList();
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][A-Za-z0-9._-]{0,63}");

    private final Path folder;

    public SetStore(Path folder) {
        this.folder = folder;
    }

    public Path folder() {
        return folder;
    }

    /** The shipped sets, then the others in alphabetical order. */
    public List<String> names() {
        Set<String> names = new LinkedHashSet<>(ALL_SHIPPED);
        fileNames().stream()
                .filter(file -> file.endsWith(Manifest.SUFFIX))
                .map(file -> file.substring(0, file.length() - Manifest.SUFFIX.length()))
                .filter(NAME.asMatchPredicate())
                .sorted()
                .forEach(names::add);
        return List.copyOf(names);
    }

    public StoredSet find(String name) {
        if (isInFolder(name)) {
            return new StoredSet(name, folder);
        }
        if (ALL_SHIPPED.contains(name)) {
            return new StoredSet(name, null);
        }
        throw new NotFoundException("no set is named " + name + ". There are: " + String.join(", ", names())
                + ". Add one with `oneply sets import`.");
    }

    public SetWriter create(String name, int horizon, boolean overwrite) {
        requireWritable(name, overwrite);
        try {
            return new SetWriter(this, name, horizon, overwrite);
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
    }

    /** Refuses a name that is malformed, taken without {@code overwrite}, or held by a set in a newer format. */
    public void requireWritable(String name, boolean overwrite) {
        if (!NAME.matcher(name).matches()) {
            throw new BadInputException("\"" + name + "\" cannot name a set. Use up to 64 letters (a to z), digits,"
                    + " dots, hyphens and underscores, starting with a letter or a digit.");
        }
        if (isInFolder(name)) {
            refuseNewerFormat(name);
            if (!overwrite) {
                throw new BadInputException(
                        "set " + name + " already exists.",
                        new Remedy(
                                "Choose another name, or replace it with --overwrite.",
                                "Choose another name, or remove that set first."));
            }
        }
    }

    /** Keeps the names of the shipped sets for them, so that results under those names can be compared. */
    public static void requireOwnName(String name) {
        if (ALL_SHIPPED.stream().anyMatch(name::equalsIgnoreCase)) {
            throw new BadInputException(name + " is the name of a shipped set. Choose another.");
        }
    }

    public void remove(String name) {
        if (ALL_SHIPPED.contains(name) && !isInFolder(name)) {
            throw new BadInputException("set " + name + " ships with oneply and cannot be removed.");
        }
        refuseNewerFormat(name);
        try {
            Files.delete(folder.resolve(name + Manifest.SUFFIX));
            deletePositions(name, "");
        } catch (IOException e) {
            throw FileFaults.cannotWrite(folder, e);
        }
    }

    /** Deletes the set's files of positions, but for the one named. */
    void deletePositions(String name, String kept) throws IOException {
        Pattern positions = Pattern.compile(Pattern.quote(name) + "\\.[0-9a-f]{12}\\.jsonl");
        for (String file : fileNames()) {
            if (positions.matcher(file).matches() && !file.equals(kept)) {
                Files.deleteIfExists(folder.resolve(file));
            }
        }
    }

    private void refuseNewerFormat(String name) {
        var unused = find(name).manifest();
    }

    private boolean isInFolder(String name) {
        return NAME.matcher(name).matches() && Files.exists(folder.resolve(name + Manifest.SUFFIX));
    }

    private List<String> fileNames() {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(file -> file.getFileName().toString()).toList();
        } catch (IOException e) {
            throw new FaultException("cannot read " + folder + ": " + FileFaults.reason(e) + ".", e);
        }
    }
}
