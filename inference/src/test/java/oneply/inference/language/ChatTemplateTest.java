package oneply.inference.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import oneply.lab.fault.NotReadyException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ChatTemplateTest {
    private static final String MESSAGE = "{{ messages[0].content }}";

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            {{ strftime_now('%d %b %Y') }} => 26 Jul 2024
            {{ strftime_now('%A, %B %-d, %Y %H:%M') }} => Friday, July 26, 2024 00:00
            {% if not tools is defined %}none{% endif %}{% if not bos_token is defined %}wrong{% endif %} => none
            {% set n = namespace(a='x=1', b=messages|length - 1) %}{{ n.a }}{{ n.b }} => x=10
            {% for x in [1, 2][::-1] %}{{ x }}{% endfor %} => 21
            {% generation %}{{ bos_token }}{% endgeneration %} => <s>
            """)
    void rendersAsPythonDoes(String source, String opening) {
        assertThat(frame(source + MESSAGE).opening()).isEqualTo(opening);
    }

    @ParameterizedTest
    @CsvSource(delimiterString = " => ", quoteCharacter = '"', textBlock = """
            <think> => starts every reply by thinking
            {{ raise_exception('A system message is needed.') }} => cannot be rendered here
            {{ strftime_now('%j') }} => cannot be rendered here
            {{ messages[0].content }} => exactly once
            {% include 'java/lang/String.class' %} => cannot be rendered here
            {{ bos_token.getClass() }} => cannot be rendered here
            {% macro again() %}{{ again() }}{% endmacro %}{{ again() }} => cannot be rendered here
            {% for i in range(999) %}{% for j in range(999) %}many{% endfor %}{% endfor %} => cannot be rendered here
            """)
    void refusesWithARemedy(String ending, String cause) {
        assertThatThrownBy(() -> frame(MESSAGE + ending))
                .isInstanceOf(NotReadyException.class)
                .hasMessageContaining("chat_template.jinja")
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tojson", "escape", "replace('\\n\\n', '\\n')"})
    void aTemplateThatRewritesTheMessageIsRefused(String filter) {
        assertThatThrownBy(() -> frame("{{ messages[0].content|" + filter + " }}"))
                .hasMessageContainingAll("rewrites a user's message", "--format chat");
    }

    @Test
    void aFileFromAWindowsEditorGivesTheSameFrameAndOutranksTheConfig(@TempDir Path folder) throws IOException {
        Files.writeString(folder.resolve("tokenizer_config.json"), "{\"chat_template\": \"older\"}");
        Files.writeString(folder.resolve("chat_template.jinja"), "\uFEFFuser\r\n" + MESSAGE + "\r\nreply:\r\n");
        assertThat(ChatTemplate.read(folder::resolve).frame())
                .isEqualTo(new ChatTemplate.Frame("user\n", "\nreply:", false));
    }

    private static ChatTemplate.Frame frame(String source) {
        return new ChatTemplate(Path.of("chat_template.jinja"), source, Map.of("bos_token", "<s>")).frame();
    }
}
