/** The syntax of delimited text, LIBSVM and ARFF. Not for users. */
@NullMarked
package org.perceptron4j.datasets.internal.format;

import org.jspecify.annotations.NullMarked;
