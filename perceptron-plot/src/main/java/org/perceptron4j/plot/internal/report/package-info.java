/** The HTML report. Not for users. */
@NullMarked
package org.perceptron4j.plot.internal.report;

import org.jspecify.annotations.NullMarked;
