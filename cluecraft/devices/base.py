"""What a device is. The generator and the checker both work through this interface."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from enum import Flag, auto
from functools import cached_property
from typing import ClassVar, NamedTuple, Protocol, TypeVar

from cluecraft.core.answers import Answer
from cluecraft.core.values import Node
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.cues.indicators import Indicator as Indicator

T = TypeVar("T")

# Rows of the indicator and link tables with less weight are read, but never written.
FAIR_WEIGHT = 20
# An indicator that is fair, but reads well only in a setter's hands. Below this, one is loose.
UNPRINTED_WEIGHT = 19

# A way to spell some letters, after its cost in nats: lower is likelier.
Way = tuple[float, Node]


class Fodder(NamedTuple):
    """Words to print, and what their awkwardness costs in nats."""

    cost: float
    text: str


class Signal(NamedTuple):
    """The place of an indicator in a shape: its `side` and `action` in the indicator table."""

    side: str
    action: str = "-"
    optional: bool = False
    device: str = ""  # Whose indicator it is, if not the shape's own device's.
    form: str = ""  # If the generator may use indicators of one form only.


# One order of words for a device: parts by index, signals, and fixed words of the indicator.
Shape = tuple[int | Signal | str, ...]


class Search(Protocol):
    """What a device may ask of the search for one answer."""

    answer: Answer
    vocabulary: Vocabulary
    limit: int  # How many rubrics the setter will see.
    breadth: int  # How many ways of spelling the whole answer to offer for ranking.
    favoured: Mapping[str, float]  # Bonuses, in nats, for words that suit the answer or theme.
    costs: Mapping[str, float]  # Every piece that has a cue. A quick test before `piece`.

    def piece(self, letters: str) -> Way | None:
        """`letters` as a single piece, if it has a cue and does not give the answer away."""

    def parts(self, letters: str, whole: bool) -> Sequence[Way]:
        """The cheapest ways to spell a part. Only a device on the whole answer may nest others."""

    def once(self, key: Hashable, work: Callable[[], T]) -> T:
        """The result of `work`, which is done only the first time that `key` is seen."""

    def allows(self, device: str) -> bool:
        """Whether the setter's choice of devices includes this one."""

    def gives_away(self, text: str) -> bool:
        """Whether words are unfit to print: banned, or sharing a root with the answer."""


class Trait(Flag):
    """What the rules need to know of a device, so that they never ask its name."""

    JOINS = auto()  # It sets its parts side by side, and needs no indicator.
    DEFINES = auto()  # Its part is a second definition.
    SHUFFLES = auto()  # The order of its part's letters is lost.
    TURNS = auto()  # It writes its part backwards.
    HIDES = auto()  # Its letters are a run in its part.
    PICKS = auto()  # Its indicator names the place of the letters that it takes.
    SOUNDS = auto()  # It works on how its parts are said.
    TRIMS = auto()  # It keeps some of its part's letters by their places, and drops the rest.
    UNDOES_ITSELF = auto()  # Done to its result, it gives its part.
    UNMISTAKABLE = auto()  # Its indicators are hardly used for anything else.
    READ_ONLY = auto()  # The checker reads it, and the generator writes none.


class Device:
    """One kind of wordplay: how it is found, worked out, phrased and annotated."""

    name: ClassVar[str]
    actions: ClassVar[tuple[str | None, ...]] = (None,)
    # Whether it acts on the printed letters of its part, so that the part must be literal.
    takes_fodder: ClassVar[bool] = False
    # Whether `results` is given that part with spaces between its words.
    reads_words: ClassVar[bool] = False
    # The values of `count` with which the checker asks for its shapes.
    part_counts: ClassVar[tuple[int, ...]] = (1,)
    traits: ClassVar[Trait] = Trait(0)
    # A plugin's own costs (whole, part) and indicators. Ours are rows in the data tables.
    costs: ClassVar[tuple[float, float | None]] = (4.0, 6.0)
    indicators: ClassVar[tuple[Indicator, ...]] = ()

    def find(self, letters: str, search: Search, whole: bool) -> Iterable[Way]:
        """Ways to spell `letters`, which are the `whole` answer or a part, by this device."""
        raise NotImplementedError

    def results(self, action: str | None, parts: Sequence[str], accent: str) -> Iterable[str]:
        """The letter strings that it can make from its parts' letters."""
        raise NotImplementedError

    def spells(self, letters: str, action: str | None, parts: Sequence[str], accent: str) -> bool:
        """Whether it can make `letters`. A device with too many results to list overrides this."""
        return letters in self.results(action, parts, accent)

    @cached_property
    def lists_results(self) -> bool:
        return type(self).spells is Device.spells

    def shapes(self, action: str | None, count: int) -> Sequence[Shape]:
        """The orders in which `count` parts and the indicator may be written."""
        wanted, parts = action or "-", range(count)
        return (Signal("before", wanted), *parts), (*parts, Signal("after", wanted))

    def looser_shapes(self, action: str | None, count: int) -> Sequence[Shape]:
        """Further orders that setters use. The checker reads them; the generator writes none."""
        return ()

    def fodder(self, node: Node, search: Search) -> Sequence[Fodder]:
        """Other words that would serve as the node's one literal part, best first."""
        return ()

    def annotate(self, node: Node, parts: Sequence[str]) -> str:
        """The node in a solver's notation, given the notation of its parts."""
        return f"{self.name}({', '.join(parts)})"


def grouped(part: Node, annotation: str) -> str:
    """Brackets round a part's notation where an operator beside it would be ambiguous."""
    return f"({annotation})" if len(part.parts) > 1 else annotation


def with_cue(notation: str, node: Node) -> str:
    return f"{notation} ({node.cue})" if node.cue and node.device != "literal" else notation
