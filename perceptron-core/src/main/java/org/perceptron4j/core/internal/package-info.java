/** Helpers shared by the library's modules. Not for users: anything here may change. */
@NullMarked
package org.perceptron4j.core.internal;

import org.jspecify.annotations.NullMarked;
