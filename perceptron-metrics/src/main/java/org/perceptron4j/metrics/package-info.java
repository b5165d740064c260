/** Evaluation, cross-validation, separability and the mistake bound. */
@NullMarked
package org.perceptron4j.metrics;

import org.jspecify.annotations.NullMarked;
