package oneply.models.local;

import com.sun.management.OperatingSystemMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The memory that this process could still take. Cached files count as free, since the system gives them up. */
record FreeMemory(long bytes, boolean containerLimit) {
    /** The names that one version of Linux's control groups uses. */
    private record Groups(String mount, String membership, String limit, String usage, String statistic) {}

    private static final Groups V2 = new Groups("sys/fs/cgroup", "0:", "memory.max", "memory.current", "");
    private static final Groups V1 = new Groups(
            "sys/fs/cgroup/memory",
            "\\d+:[^:]*\\bmemory\\b[^:]*",
            "memory.limit_in_bytes",
            "memory.usage_in_bytes",
            "total_");

    /** Reads {@code proc} and {@code sys} under {@code root}. */
    static FreeMemory read(Path root) {
        OptionalLong kilobytes = number(root.resolve("proc/meminfo"), "MemAvailable:");
        long machine = kilobytes.isPresent() ? kilobytes.getAsLong() * 1024 : installed();
        long container = Math.min(room(root, V2), room(root, V1));
        return new FreeMemory(Math.min(machine, container), container < machine);
    }

    /** Other systems report as used what they would give up, so only the whole is a fair bound. */
    private static long installed() {
        return ManagementFactory.getOperatingSystemMXBean() instanceof OperatingSystemMXBean system
                ? system.getTotalMemorySize()
                : Long.MAX_VALUE;
    }

    /** The least room in this process's group and those above it. */
    private static long room(Path root, Groups groups) {
        Path mount = root.resolve(groups.mount());
        Matcher own = Pattern.compile("(?m)^" + groups.membership() + ":/+(.*)$")
                .matcher(text(root.resolve("proc/self/cgroup")));
        long least = Long.MAX_VALUE;
        for (Path group = own.find() ? mount.resolve(own.group(1)) : mount;
                group != null && group.startsWith(mount);
                group = group.getParent()) {
            OptionalLong limit = number(group.resolve(groups.limit()), "");
            if (limit.isPresent()) {
                Path statistics = group.resolve("memory.stat");
                long cached = number(statistics, groups.statistic() + "inactive_file")
                                .orElse(0)
                        + number(statistics, groups.statistic() + "active_file").orElse(0);
                long used = number(group.resolve(groups.usage()), "").orElse(0) - cached;
                least = Math.min(least, Math.max(0, limit.getAsLong() - Math.max(0, used)));
            }
        }
        return least;
    }

    private static OptionalLong number(Path file, String label) {
        Matcher line = Pattern.compile("(?m)^" + label + " *(\\d{1,18})\\b").matcher(text(file));
        return line.find() ? OptionalLong.of(Long.parseLong(line.group(1))) : OptionalLong.empty();
    }

    private static String text(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException absent) {
            return "";
        }
    }
}
