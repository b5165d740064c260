"""Times the Python peers of one job, and prints "peer milliseconds" for each one that is installed.

Usage: peers.py FOLDER KIND EPOCHS. The folder holds the job's rows, as the Java side wrote them.
"""
import ctypes
import gzip
import statistics
import subprocess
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
    import script
    from sklearn import (
        calibration, datasets, feature_extraction, linear_model, metrics, model_selection, pipeline, preprocessing)

    def perceptron(shuffle=False):
        return linear_model.Perceptron(shuffle=shuffle, tol=None, max_iter=epochs)

    def sgd(**settings):
        return linear_model.SGDClassifier(
            loss="perceptron", penalty=None, shuffle=False, tol=None, max_iter=epochs, **settings)

    def online():
        model, classes = perceptron(), np.unique(y)
        for row in range(len(y)):
            model.partial_fit(X[row:row + 1], y[row:row + 1], classes=classes)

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
        "classes": lambda: perceptron().fit(X, y),
        "shuffled": lambda: perceptron(shuffle=True).fit(X, y),
        # The nearest to an annealed rate that it has.
        "annealed": lambda: sgd(learning_rate="invscaling", eta0=1e-3).fit(X, y),
        "averaged": lambda: sgd(learning_rate="constant", eta0=1, average=True).fit(X, y),
        "scaled": lambda: pipeline.make_pipeline(preprocessing.StandardScaler(), perceptron()).fit(X, y),
        "calibrated": lambda: calibration.CalibratedClassifierCV(perceptron(), ensemble=False).fit(X, y),
        "readCategories": lambda: script.read(folder / "data"),
        "pipeline": lambda: script.train(*script.read(folder / "data")).predict(script.read(folder / "data")[0]),
        "command": lambda: subprocess.run(
            [sys.executable, script.__file__, folder / "data"], check=True, stdout=subprocess.DEVNULL),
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
    """Through C++, as its Python binding copies the data and takes up to twice as long."""
    if kind not in ("fit", "classes") or not isinstance(X, np.ndarray) or epochs > 1000:
        return None
    home, built = Path(sys.prefix), Path(__file__).with_name("mlpack.so")
    if not (home / "include/mlpack").exists():
        raise ImportError
    if not built.exists():
        subprocess.run(
            ["g++", "-std=c++17", "-O3", "-march=native", "-DNDEBUG", "-DARMA_DONT_USE_WRAPPER", "-shared", "-fPIC",
             built.with_suffix(".cpp"), "-o", built, f"-I{home}/include", f"-L{home}/lib", f"-Wl,-rpath,{home}/lib",
             "-lopenblas"], check=True)
    train = ctypes.CDLL(built).train
    classes, labels = np.unique(y, return_inverse=True)
    sizes = [ctypes.c_size_t(size) for size in (*X.shape, len(classes), epochs)]
    return lambda: train(X.ctypes.data_as(ctypes.c_void_p), labels.ctypes.data_as(ctypes.c_void_p), *sizes)


def numpy():
    """The one-vs-rest kernel perceptron, in blocks so that the BLAS does the work. No library has one."""
    def polynomial(a, b):
        k = a @ b.T
        k += 1
        k *= k
        k *= k
        return k

    def rbf(a, b):
        k = a @ b.T
        k *= 2
        k -= np.einsum("ij,ij->i", a, a)[:, None]
        k -= np.einsum("ij,ij->i", b, b)
        k *= 0.02
        return np.exp(k, out=k)

    if kind == "readIdx":
        return lambda: np.frombuffer(gzip.open(folder / "data").read(), np.uint8, offset=16).astype(float)
    kernel = {"polynomial": polynomial, "rbf": rbf}.get(kind.removesuffix("Predict"))
    if not kernel:
        return None
    targets = np.where(y[:, None] == np.unique(y), 1.0, -1.0)

    def fit():
        support, alphas, count = np.empty_like(X), np.empty_like(targets), 0
        for start in range(0, len(X), 256):
            block, wanted = X[start:start + 256], targets[start:start + 256]
            scores, gram, row = kernel(block, support[:count]) @ alphas[:count], kernel(block, block), 0
            while len(wrong := np.flatnonzero((wanted[row:] * scores[row:] <= 0).any(1))):
                row += wrong[0]
                support[count], alphas[count] = block[row], np.where(wanted[row] * scores[row] <= 0, wanted[row], 0)
                scores += np.outer(gram[row], alphas[count])
                count, row = count + 1, row + 1
        return support[:count], alphas[:count]

    if not kind.endswith("Predict"):
        return fit
    support, alphas = fit()
    return lambda: [(kernel(X[start:start + 500], support) @ alphas).argmax(1) for start in range(0, 10_000, 500)]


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


peers = {"scikit-learn": scikit_learn, "mlpack": mlpack, "NumPy": numpy, "pandas": pandas, "HiGHS": highs}
for name, peer in peers.items():
    try:
        job = peer()
    except ImportError:
        print(name, "is not installed", file=sys.stderr)
        continue
    if job:
        print(name, median_milliseconds(job))
