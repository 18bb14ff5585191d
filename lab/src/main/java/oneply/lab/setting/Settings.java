package oneply.lab.setting;

import static java.util.Objects.requireNonNull;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import oneply.lab.fault.BadInputException;
import org.jspecify.annotations.Nullable;

/** Reads the {@link Setting}s that a record declares, and makes the record from what a user gave. */
public final class Settings {
    private static final ClassValue<Map<String, Declaration>> OWN = new ClassValue<>() {
        @Override
        protected Map<String, Declaration> computeValue(Class<?> type) {
            return Arrays.stream(type.getRecordComponents())
                    .filter(component -> component.isAnnotationPresent(Setting.class))
                    .collect(Collectors.toUnmodifiableMap(RecordComponent::getName, Settings::declare));
        }
    };

    /** What a user gave on one surface. */
    @FunctionalInterface
    public interface Source {
        /** The value, or its text, or a list of either; null if it was left out. */
        @Nullable
        Object get(Declaration setting);
    }

    private Settings() {}

    /** In the record's order, with those of each group in its place. */
    public static List<Declaration> of(Class<? extends Record> type) {
        List<Declaration> all = new ArrayList<>();
        for (RecordComponent component : type.getRecordComponents()) {
            if (component.isAnnotationPresent(Setting.Group.class)) {
                all.addAll(of(component.getType().asSubclass(Record.class)));
            } else if (component.isAnnotationPresent(Setting.class)) {
                all.add(declared(type, component.getName()));
            }
        }
        return all;
    }

    /**
     * Makes the record, with the default of each setting that was left out. A component that is no setting is null.
     *
     * @throws BadInputException for a setting that is missing, unreadable or out of bounds
     */
    public static <R extends Record> R read(Class<R> type, Source source) {
        RecordComponent[] components = type.getRecordComponents();
        @Nullable Object[] values = new Object[components.length];
        for (int i = 0; i < components.length; i++) {
            if (components[i].isAnnotationPresent(Setting.Group.class)) {
                values[i] = read(components[i].getType().asSubclass(Record.class), source);
            } else if (components[i].isAnnotationPresent(Setting.class)) {
                Declaration setting = declared(type, components[i].getName());
                Object given = source.get(setting);
                if (given == null && setting.required()) {
                    throw BadInputException.inSetting(setting.name(), "is missing");
                }
                values[i] = setting.value(given);
            }
        }
        return construct(type, components, values);
    }

    /** The same for a program, which names the settings as their fields. */
    public static <R extends Record> R read(Class<R> type, Map<String, ?> fields) {
        Set<String> unknown = new TreeSet<>(fields.keySet());
        of(type).forEach(setting -> unknown.remove(setting.name()));
        if (!unknown.isEmpty()) {
            throw new IllegalArgumentException(type.getSimpleName() + " has no settings " + unknown);
        }
        return read(type, setting -> fields.get(setting.name()));
    }

    /** What a public record holds for each of its own settings, by field and in its order. */
    public static Map<String, @Nullable Object> values(Record record) {
        Map<String, @Nullable Object> values = new LinkedHashMap<>();
        try {
            for (RecordComponent component : record.getClass().getRecordComponents()) {
                if (component.isAnnotationPresent(Setting.class)) {
                    values.put(
                            declared(record.getClass(), component.getName()).name(),
                            component.getAccessor().invoke(record));
                }
            }
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
        return values;
    }

    /** For the constructor of a record that programs make themselves: refuses a value beyond a component's bounds. */
    public static void check(Class<? extends Record> type, String component, @Nullable Number value) {
        if (value != null) {
            declared(type, component).check(value);
        }
    }

    private static Declaration declared(Class<?> type, String component) {
        return requireNonNull(OWN.get(type).get(component), () -> type + " declares no setting " + component);
    }

    private static Declaration declare(RecordComponent component) {
        Setting own = requireNonNull(component.getAnnotation(Setting.class));
        boolean list = component.getType() == List.class;
        Class<?> type = list
                ? (Class<?>) ((ParameterizedType) component.getGenericType()).getActualTypeArguments()[0]
                : MethodType.methodType(component.getType()).wrap().returnType();
        Declaration base = own.sameAs() != Record.class
                ? declared(own.sameAs(), component.getName())
                : new Declaration(
                        component.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT),
                        type,
                        list,
                        own.required(),
                        "",
                        "",
                        own.placeholder(),
                        own.byDefault().isEmpty() ? null : own.byDefault(),
                        own.word().isEmpty() ? null : own.word(),
                        new Bounds(end(own.min()), end(own.max()), own.exclusive(), own.why()),
                        List.of());
        return new Declaration(
                base.name(),
                type,
                list,
                base.required(),
                own.label().isEmpty() ? base.label() : own.label(),
                own.help().isEmpty() ? base.help() : own.help(),
                base.placeholder(),
                base.byDefault(),
                base.word(),
                base.bounds(),
                List.of(own.without()));
    }

    private static @Nullable Double end(double bound) {
        return Double.isNaN(bound) ? null : bound;
    }

    private static <R> R construct(Class<R> type, RecordComponent[] components, @Nullable Object[] values) {
        try {
            Constructor<R> canonical = type.getDeclaredConstructor(
                    Arrays.stream(components).map(RecordComponent::getType).toArray(Class<?>[]::new));
            canonical.setAccessible(true);
            return canonical.newInstance(values);
        } catch (ReflectiveOperationException e) {
            throw e.getCause() instanceof RuntimeException refusal ? refusal : new IllegalStateException(e);
        }
    }
}
