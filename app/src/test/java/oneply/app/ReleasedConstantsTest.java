package oneply.app;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaField;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import oneply.rules.testing.Prerequisites;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** japicmp compares the libraries with their release, but passes a field that is no longer public. */
class ReleasedConstantsTest {
    @ParameterizedTest
    @ValueSource(strings = {"rules", "lab", "models"})
    void areStillPublic(String module) throws IOException {
        try (Stream<Path> files = Files.list(Prerequisites.checkout().resolve(module + "/src/released"));
                JarFile jar = new JarFile(files.findFirst().orElseThrow().toFile())) {
            List<JavaField> released = new ClassFileImporter()
                    .importJar(jar).stream()
                            .filter(type -> type.getModifiers().contains(JavaModifier.PUBLIC))
                            .flatMap(type -> type.getFields().stream())
                            .filter(field -> field.getModifiers().contains(JavaModifier.PUBLIC))
                            .toList();
            assertThat(released)
                    .isNotEmpty()
                    .filteredOn(field -> !isPublicToday(field))
                    .isEmpty();
        }
    }

    private static boolean isPublicToday(JavaField field) {
        return Arrays.stream(field.getOwner().reflect().getFields())
                .map(Field::getName)
                .anyMatch(field.getName()::equals);
    }
}
