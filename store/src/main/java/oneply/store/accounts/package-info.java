/** Members, their sign-ins and what they have spent. */
@NullMarked
package oneply.store.accounts;

import org.jspecify.annotations.NullMarked;
