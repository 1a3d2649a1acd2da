"""cluecraft: a clue compiler for cryptic crossword setters.

Names are imported on first use, so that the command line starts quickly.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cluecraft.api.assisting import mcp as mcp
    from cluecraft.api.calibrating import Calibration as Calibration
    from cluecraft.api.calibrating import calibrate as calibrate
    from cluecraft.api.checking import check as check
    from cluecraft.api.clues import generate as generate
    from cluecraft.api.clues import keywords as keywords
    from cluecraft.api.clues import rewordings as rewordings
    from cluecraft.api.clues import rubrics as rubrics
    from cluecraft.api.door import load_settings as load_settings
    from cluecraft.api.evaluating import Evaluation as Evaluation
    from cluecraft.api.evaluating import evaluate as evaluate
    from cluecraft.api.indexing import CorpusInfo as CorpusInfo
    from cluecraft.api.indexing import corpora as corpora
    from cluecraft.api.indexing import index as index
    from cluecraft.api.lookups import cues as cues
    from cluecraft.api.lookups import find as find
    from cluecraft.api.lookups import indicators as indicators
    from cluecraft.api.puzzles import puzzle_check as puzzle_check
    from cluecraft.api.puzzles import puzzle_draft as puzzle_draft
    from cluecraft.api.scores import Associate as Associate
    from cluecraft.api.scores import Related as Related
    from cluecraft.api.scores import Score as Score
    from cluecraft.api.scores import related as related
    from cluecraft.api.scores import score as score
    from cluecraft.api.scores import score_pairs as score_pairs
    from cluecraft.api.settings import Setting as Setting
    from cluecraft.api.settings import SettingsInForce as SettingsInForce
    from cluecraft.api.settings import settings_in_force as settings_in_force
    from cluecraft.checker.report import Checked as Checked
    from cluecraft.checker.report import Claim as Claim
    from cluecraft.core.errors import CluecraftError as CluecraftError
    from cluecraft.core.errors import CorpusError as CorpusError
    from cluecraft.core.errors import FileError as FileError
    from cluecraft.core.errors import InputError as InputError
    from cluecraft.core.errors import Interrupted as Interrupted
    from cluecraft.core.values import Clue as Clue
    from cluecraft.core.values import Finding as Finding
    from cluecraft.core.values import KeywordSet as KeywordSet
    from cluecraft.core.values import Match as Match
    from cluecraft.core.values import Node as Node
    from cluecraft.core.values import Pair as Pair
    from cluecraft.core.values import Reason as Reason
    from cluecraft.core.values import SetCounts as SetCounts
    from cluecraft.core.values import Span as Span
    from cluecraft.core.values import WordCue as WordCue
    from cluecraft.core.values import WordIndicator as WordIndicator
    from cluecraft.core.values import WriterReport as WriterReport
    from cluecraft.corpus.measures import Counts as Counts
    from cluecraft.corpus.measures import Measure as Measure
    from cluecraft.devices.base import Device as Device
    from cluecraft.devices.base import Fodder as Fodder
    from cluecraft.devices.base import Indicator as Indicator
    from cluecraft.devices.base import Search as Search
    from cluecraft.devices.base import Signal as Signal
    from cluecraft.puzzles.results import CheckedEntry as CheckedEntry
    from cluecraft.puzzles.results import DraftedEntry as DraftedEntry
    from cluecraft.puzzles.results import PuzzleCheck as PuzzleCheck
    from cluecraft.puzzles.results import PuzzleDraft as PuzzleDraft
    from cluecraft.puzzles.results import PuzzleFinding as PuzzleFinding
    from cluecraft.render.listings import Clues as Clues
    from cluecraft.render.listings import Cues as Cues
    from cluecraft.render.listings import Indicators as Indicators
    from cluecraft.render.listings import KeywordSets as KeywordSets
    from cluecraft.render.listings import Matches as Matches
    from cluecraft.render.listings import Rubrics as Rubrics
    from cluecraft.settings.values import Settings as Settings
    from cluecraft.workbench.serving import serve as serve

    __version__: str

_EXPORTS = {
    "api.scores": "Associate Related Score related score score_pairs",
    "api.indexing": "CorpusInfo corpora index",
    "api.calibrating": "Calibration calibrate",
    "api.evaluating": "Evaluation evaluate",
    "corpus.measures": "Counts Measure",
    "api.clues": "generate keywords rewordings rubrics",
    "api.lookups": "cues find indicators",
    "api.checking": "check",
    "api.assisting": "mcp",
    "checker.report": "Checked Claim",
    "core.values": "Clue Finding KeywordSet Match Pair Reason SetCounts Span WordCue WordIndicator"
    " WriterReport",
    "render.listings": "Clues Cues Indicators KeywordSets Matches Rubrics",
    "devices.base": "Device Fodder Indicator Search Signal",
    "api.settings": "Setting SettingsInForce settings_in_force",
    "api.puzzles": "puzzle_check puzzle_draft",
    "workbench.serving": "serve",
    "api.door": "load_settings",
    "settings.values": "Settings",
    "devices": "Node",
    "puzzles.results": "CheckedEntry DraftedEntry PuzzleCheck PuzzleDraft PuzzleFinding",
    "core.errors": "CluecraftError CorpusError FileError InputError Interrupted",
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
            found = import_module("cluecraft.core.arguments").blaming_arguments(found)
        return globals().setdefault(name, found)
