package oneply.lab.setting;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Makes a record's component something that users set. The component {@code maxGames} is the field {@code max_games}
 * and the flag {@code --max-games}. It is a string, a number, a truth value or an enum, or a list of strings or enums.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Setting {
    /** What a form calls it. */
    String label() default "";

    /** A sentence or two. The default and an enum's values are added wherever it is shown. */
    String help() default "";

    /** What stands for the value in a command's help. */
    String placeholder() default "N";

    boolean required() default false;

    /** As a user would type it. Without one, a setting that is left out is null, false or an empty list. */
    String byDefault() default "";

    /** A word that may be given in place of a number, and reads as null. */
    String word() default "";

    double min() default Double.NaN;

    double max() default Double.NaN;

    /** Whether the bounds themselves are refused. */
    boolean exclusive() default false;

    /** The reason for the bounds, for the error. */
    String why() default "";

    /** Values of an enum that cannot be chosen here, as users spell them. */
    String[] without() default {};

    /** A record that declares a setting of this name. All of that holds here, except a label, help or {@link #without} given here. */
    Class<? extends Record> sameAs() default Record.class;

    /** Marks a component that is itself a record of settings. They stand beside the others, under their own names. */
    @Retention(RetentionPolicy.RUNTIME)
    @Target(ElementType.RECORD_COMPONENT)
    @interface Group {}
}
