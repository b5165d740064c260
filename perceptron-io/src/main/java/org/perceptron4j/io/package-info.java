/** Model files: readable JSON that gives the same bits back. */
@NullMarked
package org.perceptron4j.io;

import org.jspecify.annotations.NullMarked;
