"""cluecraft: a clue compiler for cryptic crossword setters.

Names are imported on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluecraft.checker.report import Checked as Checked
    from cluecraft.checker.verdicts import check as check
    from cluecraft.compiler.commands import generate as generate
    from cluecraft.compiler.commands import keywords as keywords
    from cluecraft.compiler.commands import rubrics as rubrics
    from cluecraft.corpus.calibrating import Calibration as Calibration
    from cluecraft.corpus.calibrating import calibrate as calibrate
    from cluecraft.corpus.evaluating import Evaluation as Evaluation
    from cluecraft.corpus.evaluating import evaluate as evaluate
    from cluecraft.corpus.indexing import CorpusInfo as CorpusInfo
    from cluecraft.corpus.indexing import corpora as corpora
    from cluecraft.corpus.indexing import index as index
    from cluecraft.corpus.measures import Counts as Counts
    from cluecraft.corpus.measures import Measure as Measure
    from cluecraft.corpus.scores import Associate as Associate
    from cluecraft.corpus.scores import Related as Related
    from cluecraft.corpus.scores import Score as Score
    from cluecraft.corpus.scores import related as related
    from cluecraft.corpus.scores import score as score
    from cluecraft.corpus.scores import score_pairs as score_pairs
    from cluecraft.devices.base import Device as Device
    from cluecraft.devices.base import Fodder as Fodder
    from cluecraft.devices.base import Indicator as Indicator
    from cluecraft.devices.base import Search as Search
    from cluecraft.devices.base import Signal as Signal
    from cluecraft.errors import CluecraftError as CluecraftError
    from cluecraft.errors import CorpusError as CorpusError
    from cluecraft.errors import FileError as FileError
    from cluecraft.errors import InputError as InputError
    from cluecraft.lookup import cues as cues
    from cluecraft.own.report import Setting as Setting
    from cluecraft.own.report import SettingsInForce as SettingsInForce
    from cluecraft.own.report import settings_in_force as settings_in_force
    from cluecraft.puzzles.checking import puzzle_check as puzzle_check
    from cluecraft.puzzles.drafting import puzzle_draft as puzzle_draft
    from cluecraft.puzzles.results import CheckedEntry as CheckedEntry
    from cluecraft.puzzles.results import DraftedEntry as DraftedEntry
    from cluecraft.puzzles.results import PuzzleCheck as PuzzleCheck
    from cluecraft.puzzles.results import PuzzleDraft as PuzzleDraft
    from cluecraft.puzzles.results import PuzzleFinding as PuzzleFinding
    from cluecraft.values import Clue as Clue
    from cluecraft.values import Clues as Clues
    from cluecraft.values import Cues as Cues
    from cluecraft.values import Finding as Finding
    from cluecraft.values import KeywordSet as KeywordSet
    from cluecraft.values import KeywordSets as KeywordSets
    from cluecraft.values import Node as Node
    from cluecraft.values import Pair as Pair
    from cluecraft.values import Reason as Reason
    from cluecraft.values import Rubrics as Rubrics
    from cluecraft.values import Span as Span
    from cluecraft.values import WordCue as WordCue

    __version__: str

_EXPORTS = {
    "corpus.scores": "Associate Related Score related score score_pairs",
    "corpus.indexing": "CorpusInfo corpora index",
    "corpus.calibrating": "Calibration calibrate",
    "corpus.evaluating": "Evaluation evaluate",
    "corpus.measures": "Counts Measure",
    "compiler.commands": "generate keywords rubrics",
    "lookup": "cues",
    "checker.verdicts": "check",
    "checker.report": "Checked",
    "values": "Clue Clues Cues Finding KeywordSet KeywordSets Node Pair Reason Rubrics Span "
    "WordCue",
    "devices.base": "Device Fodder Indicator Search Signal",
    "own.report": "Setting SettingsInForce settings_in_force",
    "puzzles.drafting": "puzzle_draft",
    "puzzles.checking": "puzzle_check",
    "puzzles.results": "CheckedEntry DraftedEntry PuzzleCheck PuzzleDraft PuzzleFinding",
    "errors": "CluecraftError CorpusError FileError InputError",
}
_MODULES = {name: module for module, names in _EXPORTS.items() for name in names.split()}
__all__ = sorted(_MODULES)


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name == "__version__":
            return import_module("importlib.metadata").version("cluecraft")
        if name not in _MODULES:
            raise AttributeError(f"module 'cluecraft' has no attribute {name!r}")
        found = getattr(import_module(f"cluecraft.{_MODULES[name]}"), name)
        if not isinstance(found, type):
            found = import_module("cluecraft.arguments").blaming_arguments(found)
        return globals().setdefault(name, found)
