package org.perceptron4j.core;

/**
 * The start of a run.
 *
 * @param data the training rows
 * @param settings the settings of the run
 * @param model the model before any update
 * @param <M> the type of the model
 */
public record TrainingStart<M extends Classifier>(Dataset data, Settings settings, M model) {}
