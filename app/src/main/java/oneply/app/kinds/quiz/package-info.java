/** Quizzes, and what every run of labelled items shares with them. */
@NullMarked
package oneply.app.kinds.quiz;

import org.jspecify.annotations.NullMarked;
