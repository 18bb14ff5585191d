/** Laya: a ModernBERT encoder and a head that scores one marker token for each option. */
@NullMarked
package oneply.inference.laya;

import org.jspecify.annotations.NullMarked;
