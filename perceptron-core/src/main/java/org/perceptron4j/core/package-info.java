/** Datasets, the perceptron and its family, models and training listeners. */
@NullMarked
package org.perceptron4j.core;

import org.jspecify.annotations.NullMarked;
