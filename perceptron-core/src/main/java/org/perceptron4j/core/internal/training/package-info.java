/** The three choices that make a learner, which are form, task and answer, and the walk through the rows. Not API. */
@NullMarked
package org.perceptron4j.core.internal.training;

import org.jspecify.annotations.NullMarked;
