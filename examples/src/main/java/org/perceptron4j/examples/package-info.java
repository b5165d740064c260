/** Short runnable programs, the demo and a command line. Not published. */
@NullMarked
package org.perceptron4j.examples;

import org.jspecify.annotations.NullMarked;
