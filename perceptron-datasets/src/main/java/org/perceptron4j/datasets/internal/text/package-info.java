/** Bytes to lines, and cells to numbers. Not for users. */
@NullMarked
package org.perceptron4j.datasets.internal.text;

import org.jspecify.annotations.NullMarked;
