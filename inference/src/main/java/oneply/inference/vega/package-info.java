/** Vega: a frozen Qwen3.5 backbone, and an engine that lets a particle settle among the options. */
@NullMarked
package oneply.inference.vega;

import org.jspecify.annotations.NullMarked;
