/** Question files: labelled questions as JSON Lines. */
@NullMarked
package oneply.store.questions;

import org.jspecify.annotations.NullMarked;
