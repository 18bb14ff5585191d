/** What every experiment shares: the journal's events, budgets, retries, stopping and resuming. */
@NullMarked
package oneply.lab.run;

import org.jspecify.annotations.NullMarked;
