/** What each figure shows. Not for users. */
@NullMarked
package org.perceptron4j.plot.internal.scene;

import org.jspecify.annotations.NullMarked;
