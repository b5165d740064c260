/** Dense and sparse storage, and the arithmetic of the rule. Not for users. */
@NullMarked
package org.perceptron4j.core.internal.rows;

import org.jspecify.annotations.NullMarked;
