/** Consent to downloads, and downloads that resume and are checked against their hashes. */
@NullMarked
package oneply.download;

import org.jspecify.annotations.NullMarked;
