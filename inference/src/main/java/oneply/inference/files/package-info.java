/** A checkpoint's configs and tensors, read so that every fault names its file. */
@NullMarked
package oneply.inference.files;

import org.jspecify.annotations.NullMarked;
