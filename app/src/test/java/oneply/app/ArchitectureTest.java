package oneply.app;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.implement;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaPackage;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.reflect.ParameterizedType;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import oneply.app.cli.Main;
import oneply.app.runs.RunKind;
import oneply.lab.compare.Shortfalls;
import oneply.lab.play.Pace;
import oneply.lab.run.Event;
import oneply.store.accounts.AccountStore;
import oneply.store.journal.Journal;
import oneply.store.journal.OwnedRun;
import oneply.store.sets.SetStore;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("oneply");

    /** For a kind of run, the others that are built on it. */
    private static final Map<String, List<String>> BUILT_ON = Map.of(
            "bench",
            List.of("probe", "quiz", "skills", "grade"),
            "quiz",
            List.of("skills"),
            "game",
            List.of("rating", "grade"));

    @Test
    void theRulesUseTheJdkOnly() {
        classes()
                .that()
                .resideInAPackage("oneply.rules..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("oneply.rules..", "java..", "org.jspecify..")
                .check(PRODUCT);
    }

    @Test
    void theLabDoesNoInputOrOutput() {
        noClasses()
                .that()
                .resideInAPackage("oneply.lab..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.nio.file..", "java.net..", "java.sql..", "com.fasterxml..")
                .check(PRODUCT);
    }

    @Test
    void decisionsAndStatisticsKnowNoChess() {
        noClasses()
                .that()
                .resideInAnyPackage(
                        "oneply.lab.decision..", "oneply.lab.stats..", "oneply.lab.run..", "oneply.lab.task..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("oneply.rules..")
                .check(PRODUCT);
    }

    @Test
    void aPromptCanSeeNeitherALabelNorACheckMark() {
        noClasses()
                .that()
                .resideInAPackage("oneply.lab.prompt..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("oneply.lab.sets.*|oneply.rules.(Mate.*|MarkedSan)")
                .check(PRODUCT);
    }

    @Test
    void aBaselineCannotSeeASetsLabels() {
        noClasses()
                .that()
                .resideInAPackage("oneply.lab.baseline..")
                .should()
                .dependOnClassesThat()
                .haveNameMatching("oneply.lab.bench.*|.*(LabelledPosition|PositionSet)")
                .check(PRODUCT);
    }

    @Test
    void theFacadeKnowsNeitherOfItsFronts() {
        noClasses()
                .that()
                .resideOutsideOfPackages("oneply.app.cli..", "oneply.app.http..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("oneply.app.cli..", "oneply.app.http..", "picocli..", "io.javalin..")
                .check(PRODUCT);
    }

    @Test
    void theFrontsNeitherComputeNorStoreNorCallAModel() {
        noClasses()
                .that()
                .resideInAnyPackage("oneply.app.cli..", "oneply.app.http..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("oneply.lab.stats..", "oneply.store.files..", "java.sql..")
                        .or(belongToAnyOf(Journal.class, OwnedRun.class, SetStore.class, AccountStore.class)))
                .orShould()
                .callMethodWhere(target(name("decide")))
                .check(PRODUCT);
    }

    @Test
    void modulesAndTheLabsPackagesFormNoCycle() {
        slices().matching("oneply.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("oneply.lab.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    /** Only the list of commands may point back at the packages that use its own. */
    @Test
    void theAppsPackagesFormNoCycle() {
        slices().matching("oneply.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(belongToAnyOf(Main.class), alwaysTrue())
                .check(PRODUCT.that(resideInAPackage("oneply.app..")));
        slices().matching("oneply.app.(*)..").should().beFreeOfCycles().check(PRODUCT);
    }

    @Test
    void aKindIsKnownOnlyInItsOwnFolders() {
        for (String kind : kindFolders()) {
            String users = Stream.concat(Stream.of(kind), BUILT_ON.getOrDefault(kind, List.of()).stream())
                    .map(ArchitectureTest::ownClasses)
                    .collect(Collectors.joining("|"));
            noClasses()
                    .that()
                    .haveNameNotMatching(users + "|" + Laboratory.class.getName())
                    .should()
                    .dependOnClassesThat()
                    .resideInAPackage("oneply.app.kinds." + kind + "..")
                    .check(PRODUCT);
        }
    }

    @Test
    void sharedCodeKnowsNoKindsSettingsEventsOrScores() {
        String[] labPackages = labPackagesOfKinds();

        assertThat(labPackages).contains("oneply.lab.bench", "oneply.lab.score", "oneply.lab.rating");
        noClasses()
                .that()
                .resideInAPackage("oneply.app..")
                .and()
                .haveNameNotMatching(
                        kindFolders().stream().map(ArchitectureTest::ownClasses).collect(Collectors.joining("|")))
                .should()
                .dependOnClassesThat(resideInAnyPackage(labPackages)
                        .and(not(equivalentTo(Pace.class)))
                        .or(implement(Shortfalls.class)))
                .check(PRODUCT);
    }

    /** The stored names of events are a format, so they stand in one table. */
    @Test
    void belowTheAppOnlyTheJournalsTableNamesAKindsEvents() {
        noClasses()
                .that()
                .resideOutsideOfPackages("oneply.lab..", "oneply.app..")
                .and()
                .haveNameNotMatching(".*\\.(EventCodec|QuestionRow)")
                .should()
                .dependOnClassesThat(resideInAnyPackage(labPackagesOfKinds()).and(implement(Event.class)))
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream()
                        .map(type -> type.getPackage())
                        .filter(found -> !found.isAnnotatedWith(NullMarked.class))
                        .map(found -> found.getName())
                        .distinct())
                .isEmpty();
    }

    @Test
    void namesSayWhatAThingIs() {
        noClasses()
                .should()
                .haveNameMatching(".*(Utils?|Manager|Impl)|.*\\.util\\..*")
                .check(PRODUCT);
    }

    private static List<String> kindFolders() {
        return PRODUCT.getPackage("oneply.app.kinds").getSubpackages().stream()
                .map(JavaPackage::getRelativeName)
                .toList();
    }

    /** Those of each kind's settings and summary. */
    private static String[] labPackagesOfKinds() {
        return kindFolders().stream()
                .flatMap(kind -> PRODUCT.getPackage("oneply.app.kinds." + kind).getClasses().stream())
                .map(type -> type.reflect().getGenericSuperclass())
                .flatMap(
                        parent -> parent instanceof ParameterizedType contract && contract.getRawType() == RunKind.class
                                ? Stream.of(contract.getActualTypeArguments()).skip(1)
                                : Stream.empty())
                .map(type -> ((Class<?>) type).getPackageName())
                .toArray(String[]::new);
    }

    /** A kind's folder, its commands and its routes. */
    private static String ownClasses(String kind) {
        return "oneply\\.app\\.((kinds|cli)\\." + kind + "\\.|http\\.(?i:" + kind + ")Routes).*";
    }
}
