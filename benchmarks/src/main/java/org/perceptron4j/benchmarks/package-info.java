/** JMH benchmarks beside Tribuo, scikit-learn, mlpack, pandas and SciPy. Not published. */
@NullMarked
package org.perceptron4j.benchmarks;

import org.jspecify.annotations.NullMarked;
