"""A file of records to a trained model and its predictions, with pandas and scikit-learn. Usage: script.py FILE."""
import sys

import pandas
from sklearn import linear_model, pipeline, preprocessing


def read(path):
    table = pandas.read_csv(path, header=None, skipinitialspace=True, na_values="?")
    return pandas.get_dummies(table.iloc[:, :-1]).to_numpy(float), table.iloc[:, -1].to_numpy()


def train(X, y):
    learner = linear_model.SGDClassifier(
        loss="perceptron", penalty=None, tol=None, max_iter=20, learning_rate="constant", eta0=1, average=True)
    return pipeline.make_pipeline(preprocessing.StandardScaler(), learner).fit(X, y)


if __name__ == "__main__":
    X, y = read(sys.argv[1])
    print(train(X, y).score(X, y))
