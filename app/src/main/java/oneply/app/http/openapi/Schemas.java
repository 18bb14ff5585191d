package oneply.app.http.openapi;

import com.fasterxml.classmate.ResolvedType;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.github.therapi.runtimejavadoc.ClassJavadoc;
import com.github.therapi.runtimejavadoc.Comment;
import com.github.therapi.runtimejavadoc.RuntimeJavadoc;
import com.github.victools.jsonschema.generator.CustomDefinition;
import com.github.victools.jsonschema.generator.FieldScope;
import com.github.victools.jsonschema.generator.Option;
import com.github.victools.jsonschema.generator.OptionPreset;
import com.github.victools.jsonschema.generator.SchemaBuilder;
import com.github.victools.jsonschema.generator.SchemaGenerationContext;
import com.github.victools.jsonschema.generator.SchemaGenerator;
import com.github.victools.jsonschema.generator.SchemaGeneratorConfigBuilder;
import com.github.victools.jsonschema.generator.SchemaVersion;
import com.github.victools.jsonschema.generator.TypeScope;
import com.github.victools.jsonschema.generator.impl.DefinitionKey;
import com.github.victools.jsonschema.generator.naming.SchemaDefinitionNamingStrategy;
import java.lang.reflect.AnnotatedParameterizedType;
import java.lang.reflect.AnnotatedType;
import java.lang.reflect.Field;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import oneply.store.Json;
import org.jspecify.annotations.Nullable;

/** The schemas of one document. A record's has its fields as {@link Json} writes them, described by its Javadoc. */
public final class Schemas implements SchemaDefinitionNamingStrategy {
    private static final String PLACE = "components/schemas";

    private final Map<String, JsonNode> composed = new TreeMap<>();
    private @Nullable SchemaBuilder records;

    Schemas() {}

    private SchemaBuilder generator() {
        SchemaGeneratorConfigBuilder config = new SchemaGeneratorConfigBuilder(
                        SchemaVersion.DRAFT_2020_12, OptionPreset.PLAIN_JSON)
                .with(
                        Option.DEFINITIONS_FOR_ALL_OBJECTS,
                        Option.INLINE_NULLABLE_SCHEMAS,
                        Option.NULLABLE_ARRAY_ITEMS_ALLOWED,
                        Option.ENUM_KEYWORD_FOR_SINGLE_VALUES)
                .without(Option.FLATTENED_ENUMS);
        config.forFields()
                .withPropertyNameOverrideResolver(
                        field -> PropertyNamingStrategies.SnakeCaseStrategy.INSTANCE.translate(field.getName()))
                .withIgnoreCheck(field -> field.getRawMember().isAnnotationPresent(JsonUnwrapped.class))
                .withRequiredCheck(field -> !omissible(field))
                .withNullableCheck(field -> nullable(field) && !omissible(field))
                .withDescriptionResolver(Schemas::description);
        config.forTypesInGeneral()
                .withPropertySorter(Comparator.comparingInt(unused -> 0))
                .withDefinitionNamingStrategy(this)
                .withDescriptionResolver(type -> type.getType().getErasedType().isRecord()
                        ? text(javadoc(type.getType()).getComment())
                        : null)
                .withCustomDefinitionProvider(Schemas::special)
                .withTypeAttributeOverride(Schemas::unwrap);
        return new SchemaGenerator(config.build()).buildMultipleSchemaDefinitions();
    }

    /** Empty until the document is complete, so it must not be copied. */
    ObjectNode of(Class<?> type) {
        if (records == null) {
            records = generator();
        }
        return records.createSchemaReference(type);
    }

    ObjectNode named(String name, Supplier<ObjectNode> schema) {
        if (!composed.containsKey(name)) {
            composed.put(name, schema.get());
        }
        return node().put("$ref", "#/" + PLACE + "/" + name);
    }

    ObjectNode complete() {
        Map<String, JsonNode> all = new TreeMap<>(composed);
        ObjectNode generated = records == null ? node() : records.collectDefinitions(PLACE);
        // The generator leaves fields beside a $ref, where the makers of clients do not look for them.
        for (JsonNode schema : generated.findParents("$ref")) {
            if (schema instanceof ObjectNode merged && merged.has("properties")) {
                merged.withArrayProperty("allOf").addObject().set("$ref", merged.remove("$ref"));
            }
        }
        generated.properties().forEach(record -> {
            if (all.put(record.getKey(), record.getValue()) != null) {
                throw new IllegalStateException("two schemas are named " + record.getKey());
            }
        });
        return node().setAll(all);
    }

    static ObjectNode node() {
        return Json.MAPPER.createObjectNode();
    }

    /** An object that has all of these fields. */
    static ObjectNode having(Map<String, ? extends JsonNode> fields) {
        ObjectNode schema = node().put("type", "object");
        new TreeMap<>(fields).forEach((name, field) -> {
            schema.withObjectProperty("properties").set(name, field);
            schema.withArrayProperty("required").add(name);
        });
        return schema;
    }

    static ObjectNode word(String word) {
        ObjectNode schema = node().put("type", "string");
        schema.putArray("enum").add(word);
        return schema;
    }

    static ObjectNode allOf(JsonNode... parts) {
        return node().set("allOf", Json.MAPPER.createArrayNode().addAll(List.of(parts)));
    }

    /** {@code Job.Action} is JobAction. */
    @Override
    public String getDefinitionNameForKey(DefinitionKey key, SchemaGenerationContext context) {
        Class<?> type = key.getType().getErasedType();
        return type.getName().substring(type.getPackageName().length() + 1).replace("$", "");
    }

    /** Namesakes take their package's name in front. */
    @Override
    public void adjustDuplicateNames(Map<DefinitionKey, String> namesakes, SchemaGenerationContext context) {
        namesakes.replaceAll((key, name) -> {
            String folder = key.getType().getErasedType().getPackageName().replaceFirst(".*\\.", "");
            return Character.toUpperCase(folder.charAt(0)) + folder.substring(1) + name;
        });
    }

    private static @Nullable CustomDefinition special(ResolvedType resolved, SchemaGenerationContext context) {
        Class<?> type = resolved.getErasedType();
        Class<?> mixIn = Json.MAPPER.findMixInClassFor(type);
        ObjectNode schema = node();
        if (type.isEnum()) {
            ArrayNode labels = schema.put("type", "string").putArray("enum");
            for (Object value : type.getEnumConstants()) {
                labels.add(Json.label((Enum<?>) value));
            }
            return new CustomDefinition(schema, true);
        } else if (Map.class.isAssignableFrom(type)) {
            ResolvedType value = context.getTypeContext().getTypeParameterFor(resolved, Map.class, 1);
            schema.put("type", "object").set("additionalProperties", context.createDefinitionReference(value));
            return new CustomDefinition(
                    schema, CustomDefinition.DefinitionType.INLINE, CustomDefinition.AttributeInclusion.NO);
        } else if (mixIn != null) {
            for (JsonSubTypes.Type each :
                    mixIn.getAnnotation(JsonSubTypes.class).value()) {
                ObjectNode fields = context.createDefinitionReference(
                        context.getTypeContext().resolve(each.value()));
                schema.withArrayProperty("oneOf").add(allOf(having(Map.of("type", word(each.name()))), fields));
            }
            return new CustomDefinition(schema);
        }
        return null;
    }

    private static void unwrap(ObjectNode schema, TypeScope scope, SchemaGenerationContext context) {
        Class<?> type = scope.getType().getErasedType();
        if (type.isRecord()) {
            for (Field field : type.getDeclaredFields()) {
                if (field.isAnnotationPresent(JsonUnwrapped.class)) {
                    schema.withArrayProperty("allOf")
                            .add(context.createDefinitionReference(
                                    context.getTypeContext().resolve(field.getType())));
                }
            }
        }
    }

    /** Whether Jackson leaves the field out in place of a null, or of an empty value. */
    private static boolean omissible(FieldScope field) {
        JsonInclude own = field.getRawMember().getAnnotation(JsonInclude.class);
        JsonInclude.Include rule = own != null
                ? own.value()
                : Json.MAPPER
                        .getSerializationConfig()
                        .introspectClassAnnotations(field.getDeclaringType().getErasedType())
                        .findPropertyInclusion(JsonInclude.Value.empty())
                        .getValueInclusion();
        return switch (rule) {
            case ALWAYS, USE_DEFAULTS -> false;
            case NON_NULL -> nullable(field);
            default -> true;
        };
    }

    private static boolean nullable(FieldScope field) {
        AnnotatedType type = field.getRawMember().getAnnotatedType();
        if (field.isFakeContainerItemScope()) {
            return type instanceof AnnotatedParameterizedType list
                    && list.getAnnotatedActualTypeArguments()[0].isAnnotationPresent(Nullable.class);
        }
        return type.isAnnotationPresent(Nullable.class);
    }

    private static @Nullable String description(FieldScope field) {
        return javadoc(field.getDeclaringType()).getRecordComponents().stream()
                .filter(component -> component.getName().equals(field.getDeclaredName()))
                .findFirst()
                .filter(component -> !field.isFakeContainerItemScope())
                .map(component -> text(component.getComment()))
                .orElse(null);
    }

    private static ClassJavadoc javadoc(ResolvedType type) {
        return RuntimeJavadoc.getJavadoc(type.getErasedType());
    }

    private static @Nullable String text(Comment comment) {
        String text = comment.toString()
                .replaceAll("\\{@\\w+ #?([^ }]*)[^}]*}", "`$1`")
                .replaceAll("</?code>", "`")
                .replaceAll("(\\s|<p>)+", " ")
                .strip();
        return text.isEmpty() ? null : text;
    }
}
