"""Hardcastle's figures, drawn from a calibration. This needs matplotlib."""

import io
from collections.abc import Mapping

from matplotlib import colormaps
from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure

from association.calibration import MeasureCalibration

FORMATS = sorted(FigureCanvasBase.get_supported_filetypes().keys() - {"pgf"})

# His figures 3 and 4 show the first two.
_SEPARATED = ("russian-doll", "association-ratio", "blend")


def figures(measures: Mapping[str, MeasureCalibration], title: str, file_format: str) -> bytes:
    """An image file of recall by precision, recall by kind of pair, and the overlap."""
    figure = Figure(figsize=(13, 9), layout="constrained")
    figure.suptitle(_literal(title))
    (by_precision, by_kind), below = figure.subplots(2, 2)
    for number, (name, result) in enumerate(measures.items()):
        colour = colormaps["tab20"](2 * number % 20 + number // 10 % 2)
        for axes, recalls in ((by_precision, result.recall_at), (by_kind, result.test2.recall)):
            shares = [100 * recall for recall in recalls.values()]
            axes.plot(list(recalls), shares, "o-", color=colour, label=_literal(name))
    by_precision.set(title="Recall against precision", xlabel="precision (%)")
    by_kind.set(title="Recall as association loosens", xlabel="kind of pair")
    for axes in (by_precision, by_kind):
        axes.set(ylabel="recall (%)", ylim=(-2, 102))
    by_kind.legend(loc="upper left", bbox_to_anchor=(1, 1), frameon=False)
    shown = list(dict.fromkeys([*(name for name in _SEPARATED if name in measures), *measures]))
    for axes, name in zip(below, shown, strict=False):
        _separation(axes, name, measures[name])
    below[1].set_visible(len(shown) > 1)
    image = io.BytesIO()
    figure.savefig(image, format=file_format)
    return image.getvalue()


def _separation(axes: Axes, name: str, result: MeasureCalibration) -> None:
    for kind, scores in result.test2.scores.items():
        known = sorted((score for score in scores if score is not None), reverse=True)
        axes.plot(range(1, len(known) + 1), known, "o", label=kind)
    if result.threshold is not None:
        axes.axhline(result.threshold, color="grey", linestyle="--", label="threshold")
    title = f"{_literal(name)}: overlap {result.test2.overlap:.0%}"
    axes.set(title=title, xlabel="pairs, best first", ylabel="score", xticks=[1, 5, 10, 15, 20])
    axes.legend(frameon=False)


def _literal(text: str) -> str:
    return text.replace("$", r"\$")
