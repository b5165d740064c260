/** Turns a scene into an XChart chart, and a chart into files and windows. Not for users. */
@NullMarked
package org.perceptron4j.plot.internal.chart;

import org.jspecify.annotations.NullMarked;
