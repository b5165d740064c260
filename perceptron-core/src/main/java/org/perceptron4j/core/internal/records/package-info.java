/** The parts that turn raw values into features: matching names, finding words and collecting rows. */
@NullMarked
package org.perceptron4j.core.internal.records;

import org.jspecify.annotations.NullMarked;
