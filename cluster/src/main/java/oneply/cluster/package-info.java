/** The Spark job. It carries text between oneply and its copies on the executors, and links to no other module. */
@NullMarked
package oneply.cluster;

import org.jspecify.annotations.NullMarked;
