package oneply.models.local;

import java.nio.file.Path;
import java.util.Map;
import oneply.inference.Architecture;
import oneply.inference.testing.TinyCheckpoints;
import oneply.lab.decision.DecisionModel;
import oneply.models.testing.ModelContract;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.io.TempDir;

class LocalContractTests {
    private static LocalRig rig;
    private static DecisionModel laya;
    private static DecisionModel vega;
    private static DecisionModel language;

    @BeforeAll
    static void download(@TempDir Path root) throws InterruptedException {
        rig = new LocalRig(root);
        laya = rig.downloaded("laya").open();
        vega = rig.downloaded("vega").open();
        String folder = TinyCheckpoints.folder(Architecture.LANGUAGE).toString();
        language = rig.catalogue.add("chat", Map.of("path", folder), false).open();
    }

    @AfterAll
    static void close() {
        laya.close();
        vega.close();
        language.close();
        rig.close();
    }

    @Nested
    class Laya extends ModelContract {
        @Override
        protected DecisionModel model() {
            return laya;
        }
    }

    @Nested
    class Language extends ModelContract {
        @Override
        protected DecisionModel model() {
            return language;
        }
    }

    @Nested
    class Vega extends ModelContract {
        @Override
        protected DecisionModel model() {
            return vega;
        }
    }
}
