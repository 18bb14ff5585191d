package oneply.store;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.SerializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.datatype.jsr310.JavaTimeModule;
import java.util.Locale;
import oneply.lab.decision.Answer;
import oneply.lab.decision.Question;

/** Records as JSON: snake_case fields, kebab-case enum values, ISO times, and a {@code type} on alternatives. */
public final class Json {
    public static final ObjectMapper MAPPER = JsonMapper.builder()
            .propertyNamingStrategy(PropertyNamingStrategies.SNAKE_CASE)
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .disable(MapperFeature.AUTO_DETECT_IS_GETTERS)
            .disable(SerializationFeature.WRITE_DATES_AS_TIMESTAMPS)
            .addModule(new JavaTimeModule())
            .addMixIn(Question.class, QuestionTypes.class)
            .addMixIn(Answer.class, AnswerTypes.class)
            .build();

    private Json() {}

    /** An enum value as JSON and the command line spell it. */
    public static String label(Enum<?> value) {
        return value.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Question.Choice.class, name = "choice"),
        @JsonSubTypes.Type(value = Question.YesNo.class, name = "yes-no"),
        @JsonSubTypes.Type(value = Question.Score.class, name = "score")
    })
    private interface QuestionTypes {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "type")
    @JsonSubTypes({
        @JsonSubTypes.Type(value = Answer.Given.class, name = "given"),
        @JsonSubTypes.Type(value = Answer.Refusal.class, name = "refusal")
    })
    @JsonInclude(JsonInclude.Include.NON_NULL)
    private interface AnswerTypes {}
}
