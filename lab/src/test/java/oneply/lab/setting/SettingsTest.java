package oneply.lab.setting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import oneply.lab.bench.BenchDesign;
import oneply.lab.bench.Distractors;
import oneply.lab.bench.OptionOrder;
import oneply.lab.fault.BadInputException;
import oneply.lab.prompt.QuestionMode;
import oneply.lab.prompt.StateFormat;
import oneply.lab.run.Limits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    enum Pace {
        SLOW,
        VERY_FAST
    }

    record Wish(
            @Setting(required = true) String model,
            @Setting List<Pace> paces,
            @Setting boolean hardOnly,
            @Setting.Group BenchDesign design,

            @Setting(sameAs = Limits.class, help = "Its own.")
            Double maxCost,

            Object noSetting) {}

    @Test
    void whatIsLeftOutTakesTheReleasedDefaults() {
        BenchDesign released = new BenchDesign(
                null,
                12,
                Distractors.FORCING,
                OptionOrder.SHUFFLED,
                StateFormat.BOARD,
                QuestionMode.SEPARATE,
                0.1,
                0.5,
                1);

        assertThat(Settings.read(Wish.class, Map.of("model", "m")))
                .isEqualTo(new Wish("m", List.of(), false, released, null, null));
        assertThat(BenchDesign.DEFAULT).isEqualTo(released);
    }

    @Test
    void textAndValuesGiveTheSameRecord() {
        Wish typed = Settings.read(
                Wish.class,
                Map.of(
                        "model",
                        "m",
                        "paces",
                        List.of("very-fast"),
                        "hard_only",
                        "true",
                        "seed",
                        "-9007199254740993",
                        "max_cost",
                        ".5",
                        "options",
                        "ALL"));
        Wish given = Settings.read(
                Wish.class,
                Map.of(
                        "model",
                        "m",
                        "paces",
                        List.of(Pace.VERY_FAST),
                        "hard_only",
                        true,
                        "seed",
                        -9007199254740993L,
                        "max_cost",
                        0.5,
                        "options",
                        "all"));

        assertThat(typed).isEqualTo(given);
        assertThat(typed.design().options()).isNull();
    }

    @Test
    void aSharedSettingKeepsAllButItsOwnHelp() {
        List<Declaration> all = Settings.of(Wish.class);

        assertThat(all.get(all.size() - 1))
                .extracting(
                        Declaration::name,
                        Declaration::label,
                        Declaration::help,
                        cost -> cost.bounds().min())
                .containsExactly("max_cost", "Cost limit, $", "Its own.", 0.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            limit         | 0          | must be at least 1, not 0
            limit         | 1.5        | must be a whole number, not
            limit         | 3000000000 | must be a whole number below 2^31, not
            options       | 1          | must be at least 2 or all, not 1
            alpha         | 1          | must be between 0 and 1, not 1
            alpha         | 0,1        | must be a number, not
            abstain_floor | 1.01       | must be from 0 to 1, not 1.01
            max_cost      | 1e999      | must be at least 0, not Infinity
            format        | png        | must be one of board, fen, pieces, not
            """)
    void anErrorNamesItsSetting(String setting, String text, String problem) {
        assertThatThrownBy(() -> Settings.read(Wish.class, Map.of("model", "m", setting, text)))
                .hasMessageStartingWith("--" + setting.replace('_', '-') + " " + problem)
                .isInstanceOfSatisfying(BadInputException.class, fault -> {
                    assertThat(fault.setting()).contains(setting);
                    assertThat(fault.problem(name -> name)).startsWith(problem);
                });
    }

    @Test
    void aProgramMeetsTheSameBoundsAndNamesOtherSettingsItsOwnWay() {
        assertThatThrownBy(() -> new Limits(1, null, Double.NaN)).hasMessageStartingWith("--max-cost must be");
        assertThatThrownBy(() -> new Limits(1, null, 1.0).requireNoCostLimit("m"))
                .hasMessageEndingWith("use --max-calls.")
                .isInstanceOfSatisfying(
                        BadInputException.class,
                        fault -> assertThat(fault.problem(name -> "<" + name + ">"))
                                .startsWith("cannot be kept")
                                .endsWith("use <max_calls>."));
    }
}
