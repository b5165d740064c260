// mlpack's perceptron on the caller's memory, with no copy. peers.py compiles this and calls it.
#include <mlpack/core.hpp>
#include <mlpack/methods/perceptron.hpp>

extern "C" double train(double* x, size_t* y, size_t rows, size_t features, size_t classes, size_t epochs) {
  const arma::mat data(x, features, rows, false, true);
  const arma::Row<size_t> labels(y, rows, false, true);
  return mlpack::Perceptron<>(data, labels, classes, epochs).Biases()(0);
}
