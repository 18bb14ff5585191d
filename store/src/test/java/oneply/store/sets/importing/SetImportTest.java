package oneply.store.sets.importing;

import static oneply.store.sets.importing.Imports.HEADER;
import static oneply.store.sets.importing.Imports.MATE_IN_ONE;
import static oneply.store.sets.importing.Imports.MATE_IN_TWO;
import static oneply.store.sets.importing.Imports.NO_MATE;
import static oneply.store.sets.importing.Imports.PUZZLES;
import static oneply.store.sets.importing.Imports.settings;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import oneply.lab.fault.BadInputException;
import oneply.lab.sets.LabelledPosition;
import oneply.store.Json;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SetImportTest {
    private static final String BACK_RANK = "6k1/5ppp/8/8/8/8/8/R3K3 w - -";
    private static final String GAMES = """
            [Event "A game"]

            1. f3 e5 2. g4 Qh4# 0-1

            [Event "A puzzle"]
            [FEN "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1"]

            1. Ra8# 1-0

            [Event "Another game"]
            [Variant "Atomic"]

            1. e4 *
            """;

    @TempDir
    Path folder;

    private Imports imports;

    @BeforeEach
    void openStore() {
        imports = Imports.into(folder);
    }

    private List<LabelledPosition> stored() {
        return imports.store().find("s").load().positions();
    }

    @Test
    void aPuzzleStartsAfterTheOpponentsMove() {
        ImportReport report = imports.run(PUZZLES);
        assertThat(stored()).extracting(LabelledPosition::group).containsExactly("mate1", "mate2", "quiet");
        assertThat(stored().get(0).fen()).isEqualTo("6k1/5ppp/1p6/8/8/8/8/R3K3 w - - 0 2");
        assertThat(stored().get(0).rating()).isEqualTo(900);
        assertThat(report.agreed()).isEqualTo(2);
        assertThat(report.notCheckable()).isEqualTo(new ImportReport.NotCheckable(0, 1));
    }

    @Test
    void everyEncodingGivesTheSamePositions(@TempDir Path files) throws IOException {
        String games = "[White \"Réti\"]\n\n1. f4 {très mal} e6 2. g4 ± ½-½\n\n" + GAMES;
        String puzzles = "Échecs à la carte\n" + PUZZLES;
        for (String text : List.of(games, puzzles, puzzles.replace("\n", "\r\n"))) {
            ImportReport clean = imports.run(text);
            assertThat(clean.imported()).isEqualTo(3);
            for (String encoding : List.of("ISO-8859-1", "UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE")) {
                Path file = Files.writeString(files.resolve("in.txt"), text, Charset.forName(encoding));
                assertThat(imports.run(file, Imports.settings()).sha256())
                        .as(encoding)
                        .isEqualTo(clean.sha256());
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                PUZZLES,
                MATE_IN_ONE + MATE_IN_TWO,
                "6k1/5ppp/8/8/8/8/8/R3K3 w Q - 3 9\n \n2. 4k3/8/8/3pP3/8/8/8/R3K3 w - d6 0 2\n4k3/8/8/8/8/8/8/R3K3 b - -\n",
                BACK_RANK + " bm Ra1-a8#; id \"a\"; hmvc 7;\n4rkr1/4p1p1/8/8/8/8/8/4K2R w K - bm O-O Rf1; dm 1;\n",
                "FEN,Best move,Rating\n\"" + BACK_RANK + " 0 1\",Ra8#,1 500\n",
                "1. f3 e5 2. g4 Qh4# 0-1\n"
            })
    void windowsSpacesAndDashesGiveTheCleanResult(String text, @TempDir Path files) throws IOException {
        ImportReport clean = imports.run(text);
        String spaces = text.replace(' ', '\u00a0');
        for (String saved : List.of(spaces, text.replace('-', '–'), spaces.replace('-', '–'))) {
            Path file = Files.writeString(files.resolve("in.txt"), saved, Charset.forName("windows-1252"));
            ImportReport report = imports.run(file, Imports.settings());
            assertThat(report.sha256()).as(saved).isEqualTo(clean.sha256());
            assertThat(report.agreed()).as(saved).isEqualTo(clean.agreed());
        }
    }

    @Test
    void tablesAsPeopleSaveThemGiveTheCleanResult() {
        String clean = imports.run(PUZZLES).sha256();
        String cell = "([^,\n]+)";
        List<String> variants = List.of(
                PUZZLES.replace(',', ';'),
                PUZZLES.replace(',', '\t'),
                PUZZLES.replace(',', '|'),
                PUZZLES.replace(",", " , "),
                PUZZLES.replace(' ', '\u00a0'),
                PUZZLES.replace("\n", "\r\n,,,\r\n\r\n"),
                PUZZLES.replace('\n', '\r'),
                PUZZLES.replace("00\n", "00.0\n"),
                PUZZLES.replace("1100", "\"1,100\""),
                PUZZLES.replace("1100", "1.1E+03"),
                "```csv\n" + PUZZLES + "```",
                PUZZLES.replace("two", "\033[32mtwo\033[0m"),
                PUZZLES.replace("900\n", "900,\"a note\non two lines\"\n"),
                PUZZLES.replaceAll(cell, "\"$1\""),
                PUZZLES.replaceAll(String.join(",", cell, cell, cell, cell), "$4,$3,$1,$2"),
                PUZZLES.replace(HEADER, HEADER.toUpperCase(Locale.ROOT)),
                PUZZLES.replace(HEADER, ""),
                "sep=,\nMy puzzles, May\n\n" + PUZZLES,
                HEADER + MATE_IN_ONE + "\uFEFF" + HEADER + MATE_IN_TWO + NO_MATE);
        for (String variant : variants) {
            ImportReport report = imports.run(variant);
            assertThat(report.skipped()).as(variant).isEmpty();
            assertThat(report.sha256()).as(variant).isEqualTo(clean);
        }
    }

    @Test
    void aBadRowIsSkippedAloneAndARepeatIsCountedApart() {
        ImportReport report = imports.run(HEADER
                + MATE_IN_ONE.replace("b7b6", "b7b3")
                + "\"open," + NO_MATE
                + MATE_IN_ONE.replace("6k1", "8")
                + MATE_IN_ONE.replace(" a1a8", "")
                + MATE_IN_ONE
                + MATE_IN_ONE.replace("0 1,", "0 9,")
                + MATE_IN_TWO.replace("two", "one"));
        assertThat(report.skipped()).extracting(ImportReport.Skip::line).containsExactly(2L, 3L, 4L, 5L);
        assertThat(report.skipped().toString()).contains("b7b3", "never closed", "king", "odd number");
        assertThat(report.duplicates()).isEqualTo(1);
        assertThat(stored()).extracting(LabelledPosition::id).containsExactly("one", "one~8");
    }

    @Test
    void aFileWithNoUsableRowLeavesNothing() {
        for (String text : List.of("", "hello", HEADER, HEADER + "x,y,z")) {
            assertThatThrownBy(() -> imports.run(text))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining("in.txt");
        }
        assertThatThrownBy(() -> imports.run(PUZZLES.replace("Moves", "Solution")))
                .hasMessageContaining("not named Moves");
        assertThatThrownBy(() -> imports.run(PUZZLES, settings().hardOnly(true)))
                .hasMessageContaining("no hard position");
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void onlyAClaimThatSearchConfirmsAgrees() {
        for (String right : List.of("bm Ra8#;", "bm a1a8;", "dm 1;", "bm #1; 00:00;", "0 1 bm Ra8; dm 1;")) {
            assertThat(imports.run(BACK_RANK + " " + right).agreed()).as(right).isEqualTo(1);
        }
        for (String wrong : List.of("bm Ra7;", "bm Ra8 Ra7;", "dm 2;", "bm #9;", "bm #-1;", "bm Qa8;")) {
            assertThat(imports.run(BACK_RANK + " " + wrong).disagreements())
                    .as(wrong)
                    .singleElement()
                    .asString()
                    .contains("mate in 1 by a1a8");
        }
        String quiet = "4k3/8/8/8/8/8/P7/4K3 w - - ";
        assertThat(imports.run(quiet + "dm 3;").disagreed()).isEqualTo(1);
        ImportReport deep = imports.run(quiet + "dm 4;");
        assertThat(deep.agreed() + deep.disagreed()).isZero();
        assertThat(deep.notCheckable().beyondHorizon()).isEqualTo(1);
    }

    @Test
    void clocksAndIdsAreRead() {
        for (String line : List.of(" id \"a;b\"; hmvc 99; fmvn 80;", " 99 80; id \"a;b\"")) {
            imports.run(BACK_RANK + line);
            assertThat(stored().get(0).fen()).isEqualTo(BACK_RANK + " 99 80");
            assertThat(stored().get(0).id()).isEqualTo("a;b");
        }
    }

    @Test
    void aGameGivesOnePositionUnlessAllAreAskedFor() {
        ImportReport report = imports.run(GAMES);
        assertThat(stored()).extracting(LabelledPosition::id).containsExactly("line1-ply3", "line5-ply0");
        assertThat(report.agreed()).isEqualTo(1);
        assertThat(report.skipped()).singleElement().asString().contains("Atomic");
        ImportReport all = imports.run(GAMES, settings().everyPosition(true));
        assertThat(all.imported()).isEqualTo(5);
        assertThat(all.note()).contains("not independent");
    }

    @Test
    void aPositionPastTheWorkLimitIsSkippedAndNotGuessed() {
        ImportReport report = imports.run(
                "7k/8/8/8/8/8/8/K7 w - -\nr1bqkb1r/pppp1ppp/2n2n2/4p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq -",
                settings().horizon(4).workLimit(5000));
        assertThat(report.imported()).isEqualTo(1);
        assertThat(report.skipped()).singleElement().asString().contains("line=2", "work limit of 5,000");
    }

    @Test
    void horizonFiveFindsMatesInFourAndFive() {
        String ladder = "8/8/8/7k/R7/8/8/1R2K3 w - - dm 4;\n8/8/8/5k2/R7/8/8/1R5K w - - dm 5;";
        assertThat(imports.run(ladder, settings().horizon(5)).agreed()).isEqualTo(2);
        assertThat(stored()).extracting(LabelledPosition::group).containsExactly("mate4", "mate5");
    }

    @Test
    void anUnreadableRatingIsLeftOutAndListed() {
        ImportReport report = imports.run(PUZZLES.replace("1100", "high"));
        assertThat(stored()).extracting(LabelledPosition::rating).containsExactly(900, null, 600);
        assertThat(report.warnings()).singleElement().satisfies(warning -> {
            assertThat(warning.line()).isEqualTo(3);
            assertThat(warning.reason()).contains("rating", "high");
        });
        assertThat(imports.run(PUZZLES.replace("1100", "")).warningCount()).isZero();
        assertThat(imports.run("fen,mate_in\n" + BACK_RANK + ",one\n").warningCount())
                .isEqualTo(1);
        assertThat(imports.run("{\"fen\":\"" + BACK_RANK + "\",\"rating\":\"high\"}")
                        .warningCount())
                .isEqualTo(1);
    }

    @Test
    void aLoadedSetCarriesItsNote() {
        imports.run(GAMES, settings().everyPosition(true));
        assertThat(imports.store().find("s").load().note()).contains("not independent");
    }

    @Test
    void anExportImportsToTheSameSet() {
        String sha256 = imports.run(PUZZLES).sha256();
        StringWriter export = new StringWriter();
        imports.store().find("s").export(export);
        assertThat(imports.run(export.toString()).sha256()).isEqualTo(sha256);
    }

    @Test
    void mangledInputGivesASetOrOurOwnError() {
        Random random = new Random(1);
        List<String> samples = List.of(
                PUZZLES,
                PUZZLES.replace(HEADER, ""),
                GAMES,
                BACK_RANK + " bm Ra8; dm 1; id \"x\";",
                "{\"fen\":\"" + BACK_RANK + "\"}");
        String noise = "\"',;|\t\n /#{}[]-09kKa\u0000é";
        for (int i = 0; i < 250; i++) {
            StringBuilder text = new StringBuilder(samples.get(i % samples.size()));
            for (int edit = 0; edit < 3; edit++) {
                int at = random.nextInt(text.length());
                text.replace(at, at + random.nextInt(4), String.valueOf(noise.charAt(random.nextInt(noise.length()))));
            }
            try {
                ImportReport report =
                        imports.run(text.toString(), settings().horizon(2).threads(1));
                assertThat(report.imported() + report.skippedCount() + report.duplicates())
                        .isEqualTo(report.rows());
            } catch (BadInputException refusal) {
                assertThat(refusal).hasMessageContaining("in.txt");
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'id': 'one', 'fen': 'BEFORE', 'moves': 'b7b6 a1a8', 'rating': 900, 'themes': ['mate']}",
                "{'PuzzleId': 'one', 'FEN': 'BEFORE', 'Moves': ['b7b6', 'a1a8'], 'Rating': '900', 'Opening': NaN}",
                "{'id': 'one', 'fen': 'AFTER', 'moves': ['a1a8'], 'rating': 900.0}",
                "{'id': 'one', 'fen': 'AFTER', 'moves': '2. Ra8#', 'rating': 900}",
                "{'game': {'pgn': 'e4'}, 'puzzle': {'id': 'one', 'fen': 'AFTER', 'solution': ['a1a8'], 'rating': 900}}",
                "[ROW]",
                "```json\n[ROW]\n```\n",
                "[{'id': 'one', 'fen': '6k1/5ppp/1p6/8/8/8/8/R3K3\u00a0w – – 0 2', 'moves': 'a1a8', 'rating': 900}]",
                "My puzzles\n[\n  ROW\n]\n",
                "{\n'id': 'one',\n'fen': 'BEFORE',\n'moves': [\n'b7b6',\n'a1a8'\n],\n'rating': 900\n}",
                "{'count': 1, 'puzzles': [\nROW\n]}",
                "{'0': ROW}",
                "{'features': [{'name': 'FEN'}], 'rows': [{'row_idx': 0, 'row': ROW}]}",
                "{'id': {'0': 'one'}, 'FEN': {'0': 'BEFORE'}, 'Moves': {'0': 'b7b6 a1a8'}, 'Rating': {'0': 900}}",
                "{'id': ['one'], 'FEN': ['BEFORE'], 'Moves': ['b7b6 a1a8'], 'Rating': [900]}",
                "{'columns': ['id', 'FEN', 'Moves', 'Rating'], 'index': [0], 'data': [['one', 'BEFORE', 'b7b6 a1a8', 900]]}"
            })
    void aPuzzleInJsonIsTheOneInATable(String json) {
        String table = imports.run(HEADER + MATE_IN_ONE).sha256();

        ImportReport report =
                imports.run(json.replace("ROW", "{'id': 'one', 'fen': 'BEFORE', 'moves': 'b7b6 a1a8', 'rating': 900}")
                        .replace("BEFORE", "6k1/1p3ppp/8/8/8/8/8/R3K3 b - - 0 1")
                        .replace("AFTER", "6k1\\/5ppp/1p6/8/8/8/8/R3K3 w - - 0 2")
                        .replace('\'', '"'));

        assertThat(report.skipped()).isEmpty();
        assertThat(report.sha256()).isEqualTo(table);
        assertThat(report.agreed()).isOne();
    }

    @Test
    void aJsonListMayFillOneLongLineAndItsFaultsAreNamed() {
        String row = "{\"fen\": \"" + BACK_RANK + "\", \"note\": \"" + "x".repeat(600_000) + "\"},";
        ImportReport report = imports.run("[" + row + row + "\n{\"fne\": 1}]");

        assertThat(stored()).extracting(LabelledPosition::id).containsExactly("row1");
        assertThat(report.skipped()).containsExactly(new ImportReport.Skip(2, "row 3: no field named fen"));
        assertThatThrownBy(() -> imports.run("[" + row + "\n{\"fen\": "))
                .hasMessageContaining("in.txt, line 2: not JSON");
        assertThatThrownBy(() -> imports.run("{\"fen\": \"" + BACK_RANK + "\", \"line\": \"a1a2 g8f8\"}"))
                .hasMessageContaining("not named Moves");
    }

    @Test
    void looseEpdIsRead() {
        assertThat(imports.run(BACK_RANK + " ; bm Ra8; id one\0\n4k3/8/4K3/8/8/8/8/7R w - - ; bm Rh8; id two\0\n")
                        .agreed())
                .isEqualTo(2);
        assertThat(stored()).extracting(LabelledPosition::id).containsExactly("one", "two");
        assertThat(imports.run(BACK_RANK + " 0 1 bm Ra8# dm 1 c1 \"x\" id \"a dm 2\"")
                        .agreed())
                .isOne();
        assertThat(stored().get(0).id()).isEqualTo("a dm 2");
    }

    @Test
    void theReportHasTheDocumentedKeyBesideTheReleasedOne() {
        assertThat(Json.MAPPER
                        .valueToTree(imports.run(PUZZLES))
                        .path("not_checkable")
                        .toString())
                .contains("\"not_a_mate\":1", "\"not_amate\":1");
    }
}
