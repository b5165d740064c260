/** The search for a separating hyperplane, and the proofs of its verdicts. Not for users. */
@NullMarked
package org.perceptron4j.metrics.internal;

import org.jspecify.annotations.NullMarked;
