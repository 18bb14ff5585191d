package oneply.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes") && !location.contains("-tests.jar"))
            .importPackages("oneply");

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
                .resideInAnyPackage("oneply.lab.decision..", "oneply.lab.stats..", "oneply.lab.run..")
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
    void modulesAndTheLabsPackagesFormNoCycle() {
        slices().matching("oneply.(*)..").should().beFreeOfCycles().check(PRODUCT);
        slices().matching("oneply.lab.(*)..").should().beFreeOfCycles().check(PRODUCT);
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
}
