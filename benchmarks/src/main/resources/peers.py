"""Times the Python peers of one job, and prints "peer milliseconds" for each one that is installed.

Usage: peers.py FOLDER KIND EPOCHS. The folder holds the job's rows, as the Java side wrote them.
"""
import statistics
import sys
import time
import warnings
from pathlib import Path

import numpy as np

warnings.simplefilter("ignore")
folder, kind, epochs = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
y = np.fromfile(folder / "labels", "<i4")
values = np.fromfile(folder / "values", "<f8")
if (folder / "starts").exists():
    from scipy.sparse import csc_matrix

    starts = np.fromfile(folder / "starts", "<i4")
    X = csc_matrix((values, np.fromfile(folder / "rows", "<i4"), starts), (len(y), len(starts) - 1)).tocsr()
else:
    X = values.reshape(len(y), -1)


def scikit_learn():
    from sklearn import datasets, feature_extraction, linear_model, metrics, model_selection, pipeline, preprocessing

    def perceptron(shuffle=False):
        return linear_model.Perceptron(shuffle=shuffle, tol=None, max_iter=epochs)

    def sgd(**settings):
        return linear_model.SGDClassifier(
            loss="perceptron", penalty=None, shuffle=False, tol=None, max_iter=epochs, **settings)

    def online():
        model = perceptron()
        for row in range(len(y)):
            model.partial_fit(X[row:row + 1], y[row:row + 1], classes=[-1, 1])

    def evaluate():
        predicted = fitted.predict(X)
        return metrics.confusion_matrix(y, predicted), metrics.roc_auc_score(y, fitted.decision_function(X))

    def text():
        with open(folder / "data") as lines:
            return feature_extraction.text.CountVectorizer().fit_transform(line.split("\t")[1] for line in lines)

    lines = (folder / "data").read_text().splitlines() if kind == "named" else []
    records = [dict(cell.split("=") for cell in line.split("\t")[1:]) for line in lines]
    fitted = perceptron().fit(X, y) if kind in ("predict", "evaluate") else None
    return {
        "fit": lambda: perceptron().fit(X, y),
        "oneVsRest": lambda: perceptron().fit(X, y),
        "shuffled": lambda: perceptron(shuffle=True).fit(X, y),
        # The nearest to an annealed rate that it has.
        "annealed": lambda: sgd(learning_rate="invscaling", eta0=1e-3).fit(X, y),
        "averaged": lambda: sgd(learning_rate="constant", eta0=1, average=True).fit(X, y),
        "scaled": lambda: pipeline.make_pipeline(preprocessing.StandardScaler(), perceptron()).fit(X, y),
        "online": online,
        "text": text,
        "named": lambda: feature_extraction.DictVectorizer().fit_transform(records),
        "predict": lambda: fitted.predict(X),
        "evaluate": evaluate,
        "folds": lambda: model_selection.cross_val_score(perceptron(), X, y, cv=5),
        "split": lambda: model_selection.train_test_split(X, y, test_size=0.4, random_state=1),
        "moons": lambda: datasets.make_moons(len(y), noise=0.1, random_state=1),
        "blobs": lambda: datasets.make_blobs(len(y), X.shape[1], centers=10, random_state=1),
        "readLibsvm": lambda: datasets.load_svmlight_file(str(folder / "data")),
    }.get(kind)


def mlpack():
    import mlpack

    labels = np.unique(y, return_inverse=True)[1]
    if kind in ("fit", "oneVsRest") and isinstance(X, np.ndarray) and epochs <= 1000:
        return lambda: mlpack.perceptron(training=X, labels=labels, max_iterations=epochs)


def pandas():
    import pandas

    return {
        "readCsv": lambda: pandas.read_csv(folder / "data"),
        "writeCsv": lambda: pandas.DataFrame(X).assign(label=y).to_csv(folder / "out.csv", index=False),
    }.get(kind)


def highs():
    from scipy.optimize import linprog

    if kind == "separability":
        z = y[:, None] * np.c_[np.ones(len(y)), X]
        return lambda: linprog(np.zeros(z.shape[1]), -z, -np.ones(len(y)), bounds=(None, None), method="highs")


def median_milliseconds(work):
    """The first call warms up, unless it takes so long that it is the only one."""
    times = []
    while len(times) < 4 and sum(times) < 5 or sum(times) < 1:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return 1000 * statistics.median(times[1:] or times)


for name, peer in {"scikit-learn": scikit_learn, "mlpack": mlpack, "pandas": pandas, "HiGHS": highs}.items():
    try:
        job = peer()
    except ImportError:
        print(name, "is not installed", file=sys.stderr)
        continue
    if job:
        print(name, median_milliseconds(job))
