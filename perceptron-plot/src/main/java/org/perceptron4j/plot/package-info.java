/** Figures as PNG and SVG, animations, an HTML report and live views of training. */
@NullMarked
package org.perceptron4j.plot;

import org.jspecify.annotations.NullMarked;
