"""A parse: some of a clue's words read as wordplay, with whatever that reading overlooks."""

from collections.abc import Iterator
from typing import NamedTuple

from cluecraft.checker.report import Claim
from cluecraft.grammar.words import Stretch

# Costs are in nats, set against what each letter that the wordplay accounts for is worth.
NATS_PER_LETTER = 1.3

# A liberty is a guess bold enough that a reading may hold only one.
MENDED = 1  # The words would work but for one fault.
TRUSTED = 2  # They would work if an unknown cue or indicator meant what is needed.

# The codes of notes, which no house style rates.
ON_TRUST = "on-trust"
UNREAD_PARSE = "unread-parse"
PARTLY_READ = "partly-read"
NOTES = (ON_TRUST, UNREAD_PARSE, PARTLY_READ)


class Flaw(NamedTuple):
    """A finding, before the house style has given it a severity."""

    code: str
    message: str
    claim: Claim | None = None  # What it takes on trust.
    sure: bool = True  # If not, it is at most a warning.


# Its message is written once the whole reading is known.
IDLE = Flaw("idle-word", "")


def idle_cost(count: int) -> float:
    return 0.8 + 1.1 * count


class Mark(NamedTuple):
    """Words read as an indicator."""

    stretch: Stretch
    cost: float = 0.0
    flaws: tuple[Flaw, ...] = ()
    liberty: int = 0
    doubtful: bool = False
    unmistakable: bool = False  # The words could hardly be anything else.


class Frame(NamedTuple):
    """A definition or a link."""

    stretch: Stretch
    evidence: float = 0.0
    flaws: tuple[Flaw, ...] = ()
    liberty: int = 0
    doubtful: bool = False
    marker: Stretch | None = None  # "Perhaps", after an example.

    @property
    def cue(self) -> Stretch:
        """Its words, less the marker."""
        (start, end), marker = self.stretch, self.marker
        if marker is None:
            return self.stretch
        return Stretch(marker.end, end) if marker.start == start else Stretch(start, marker.start)


class Parse(NamedTuple):
    letters: str  # What it is taken to yield.
    cost: float
    device: str
    stretch: Stretch
    text: str = ""  # The words of a cue or of fodder, as printed.
    action: str | None = None
    parts: tuple["Parse", ...] = ()
    indicators: tuple[Stretch, ...] = ()
    flaws: tuple[Flaw, ...] = ()  # Its own and its parts'.
    liberty: int = 0
    doubtful: bool = False  # Something in it is taken on trust.
    printed: bool = False  # Its letters are all there in the clue.
    meant: str = ""  # What a mended cue, or a slip, really gives.

    def walk(self) -> Iterator["Parse"]:
        yield self
        for part in self.parts:
            yield from part.walk()
