package oneply.store.sets.importing;

import static oneply.store.sets.importing.Imports.settings;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import oneply.lab.sets.LabelledPosition;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The mates that agree are those whose published solution mates in one or two. */
class PublicFilesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({
        "lichess/2021-nine-columns.csv, 1000, 196",
        "lichess/2026-dailydate.csv, 1499, 871",
        "lichess/edited-by-owner.csv, 3732, 3732",
        "lichess/mateIn1.csv, 2000, 2000",
        "lichess/mateIn2.csv, 2000, 2000",
        "lichess/mateIn3.csv, 2000, 0",
        "lichess/mixed-1200-no-header.csv, 2000, 510",
        "lichess/mixed-2000-no-header.csv, 2000, 46",
        "mates/matetrack.epd, 6554, 21",
        "mates/ChestUCI_23102018.epd, 6566, 21",
        "openings/4mvs_90_99.epd, 635, 0",
        "openings/lichess-c.tsv, 1250, 0"
    })
    void everyRowIsAccountedFor(String file, long rows, long agreed) {
        ImportReport report = Imports.into(folder)
                .run(Prerequisites.shared("data/" + file), settings().horizon(2));
        assertThat(report.rows()).isEqualTo(rows);
        assertThat(report.skippedCount()).isLessThan(rows / 100);
        assertThat(report.disagreements()).isEmpty();
        assertThat(report.agreed()).isBetween(agreed - report.duplicates(), agreed);
    }

    @Test
    void theResultIsTheSameAtAnyThreadCount() {
        Path file = Prerequisites.shared("data/lichess/2026-dailydate.csv");
        Imports imports = Imports.into(folder);
        assertThat(imports.run(file, settings().limit(400).threads(1)))
                .isEqualTo(imports.run(file, settings().limit(400).threads(7)));
    }

    @Test
    void hardKeepsExactlyTheHardPositions() {
        Path file = Prerequisites.shared("data/lichess/2026-dailydate.csv");
        Imports imports = Imports.into(folder);
        imports.run(file, settings().horizon(2));
        var hard = imports.store().find("s").load().positions().stream()
                .filter(LabelledPosition::hard)
                .map(LabelledPosition::id)
                .toList();
        imports.run(file, settings().horizon(2).hardOnly(true));
        assertThat(imports.store().find("s").load().positions())
                .extracting(LabelledPosition::id)
                .isNotEmpty()
                .isEqualTo(hard);
    }
}
