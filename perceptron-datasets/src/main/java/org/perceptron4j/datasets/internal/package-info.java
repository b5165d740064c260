/** Runs a reader from bytes to a dataset. Not for users. */
@NullMarked
package org.perceptron4j.datasets.internal;

import org.jspecify.annotations.NullMarked;
