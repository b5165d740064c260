/** Seeded generators, and readers and writers for CSV, LIBSVM and ARFF. */
@NullMarked
package org.perceptron4j.datasets;

import org.jspecify.annotations.NullMarked;
