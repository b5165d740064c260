module consumer {
    requires ejml.core;
    requires java.desktop;
    requires org.perceptron4j.core;
    requires org.perceptron4j.datasets;
    requires org.perceptron4j.io;
    requires org.perceptron4j.metrics;
    requires org.perceptron4j.plot;
    // An automatic module cannot require the named ones that it uses.
    requires ch.randelshofer.fastdoubleparser;
    requires com.fasterxml.jackson.core;
    requires de.siegmar.fastcsv;
    requires org.apache.commons.io;
    requires org.slf4j;
}
