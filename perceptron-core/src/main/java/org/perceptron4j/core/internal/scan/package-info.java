/** Finding the next mistake, always with the plain loop's answer. Not for users. */
@NullMarked
package org.perceptron4j.core.internal.scan;

import org.jspecify.annotations.NullMarked;
