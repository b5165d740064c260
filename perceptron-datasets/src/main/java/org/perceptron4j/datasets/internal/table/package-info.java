/** Parsed rows to a dataset, the same for every format. Not for users. */
@NullMarked
package org.perceptron4j.datasets.internal.table;

import org.jspecify.annotations.NullMarked;
