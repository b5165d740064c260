/** Where rows and boundaries lie in a plane. Not for users. */
@NullMarked
package org.perceptron4j.plot.internal.geometry;

import org.jspecify.annotations.NullMarked;
