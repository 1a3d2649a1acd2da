"""The frozen values that the clue commands return. Their field names are the JSON's."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import singledispatch

# Where a node sits in a rubric: the index of the part taken at each level.
Path = tuple[int, ...]

OPTIONAL = {"omit_if_empty": True}


@singledispatch
def notation(value: object) -> str:
    """A value as a solver writes it. The devices, a floor above, register how a rubric is."""
    return repr(value)


@dataclass(frozen=True, slots=True)
class Node:
    """A rubric, or part of one: a device, the letters that it yields, and what it acts on."""

    device: str
    letters: str
    parts: tuple["Node", ...] = field(default=(), metadata=OPTIONAL)
    action: str | None = field(default=None, metadata=OPTIONAL)  # "head", "first", "odd"...
    cue: str | None = field(default=None, metadata=OPTIONAL)
    indicator: str | None = field(default=None, metadata=OPTIONAL)

    def walk(self, path: Path = ()) -> Iterator[tuple[Path, "Node"]]:
        """This node and all below it, each with its path."""
        yield path, self
        for index, part in enumerate(self.parts):
            yield from part.walk((*path, index))

    def leaves(self) -> list["Node"]:
        return [leaf for part in self.parts for leaf in part.leaves()] if self.parts else [self]

    def __str__(self) -> str:
        return notation(self)


@dataclass(frozen=True, slots=True)
class Pair:
    """Two words from different slots, and their association."""

    word1: str
    word2: str
    score: float
    # Under `explain`, the pair's score by each other measure that the tables hold.
    measures: Mapping[str, float] = field(default_factory=dict, metadata=OPTIONAL, hash=False)


@dataclass(frozen=True, slots=True)
class Span:
    """A stretch of a clue's text. `role` is definition, link, cue or indicator."""

    role: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class Reason:
    """One term of a score: `contribution` is `value` times the feature's weight."""

    feature: str
    value: float
    contribution: float


@dataclass(frozen=True, slots=True)
class Finding:
    """A broken rule. `severity` is error, warning or note."""

    code: str
    severity: str
    message: str


@dataclass(frozen=True, slots=True)
class SetCounts:
    """How many keyword sets a search scored, from how many rubrics, and how many passed."""

    rubrics: int
    considered: int
    passed: int


@dataclass(frozen=True, slots=True)
class WriterReport:
    """What a writer was asked, what that cost, and what went wrong."""

    model: str
    endpoint: str  # Its host and port.
    requests: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0
    uncounted: int = 0  # Replies that came with no count of tokens.
    offered: int = 0
    proved: int = 0
    unasked: int = 0  # Answers left after Ctrl-C, or after the endpoint had failed.
    problems: tuple[str, ...] = ()

    def __str__(self) -> str:
        parts = [
            f"the writer {self.model}: {self.proved} of {self.offered} clues proved",
            f"{self.requests} request{'s' * (self.requests != 1)} to {self.endpoint}",
            f"{self.prompt_tokens:,} tokens sent and {self.completion_tokens:,} received",
        ]
        parts += [f"no count of tokens for {self.uncounted} of the replies"] * bool(self.uncounted)
        parts += [f"not asked about {self.unasked} of the answers"] * bool(self.unasked)
        return "; ".join(parts)


@dataclass(frozen=True, slots=True)
class KeywordSet:
    definition: str | None
    rubric: Node
    annotation: str
    pairs: tuple[Pair, ...]
    association: float
    passed: bool
    score: float


@dataclass(frozen=True, slots=True)
class Clue:
    text: str
    definition: str
    link: str | None
    annotation: str
    rubric: Node
    spans: tuple[Span, ...]
    pairs: tuple[Pair, ...] = ()
    association: float = 0.0
    passed: bool = False
    score: float = 0.0
    reasons: tuple[Reason, ...] = field(default=(), metadata=OPTIONAL, repr=False)
    mark: float = 0.0  # The critic's, from 0 to 5.
    writer: str | None = field(default=None, metadata=OPTIONAL)  # The model that wrote it.
    trusted: tuple[str, ...] = field(default=(), metadata=OPTIONAL)  # A writer's unproved words.

    @property
    def credit(self) -> str:
        """What must be shown with a writer's clue."""
        on_trust = f"; on trust: {', '.join(self.trusted)}" if self.trusted else ""
        return f"written by {self.writer}{on_trust}" if self.writer else ""

    @property
    def definition_span(self) -> tuple[int, int]:
        """Where the definition starts and ends in `text`."""
        return next(((s.start, s.end) for s in self.spans if s.role == "definition"), (0, 0))

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True, slots=True)
class WordCue:
    """One way to clue a word. `sense` is the meaning that the two share."""

    text: str
    relation: str
    score: float
    pos: str
    inflection: str
    sense: str
    theme: float = field(default=0.0, metadata=OPTIONAL)  # How well it suits the theme, up to 1.


@dataclass(frozen=True, slots=True)
class WordIndicator:
    """One way to signal a device. `side` is where it stands, beside what it acts on."""

    text: str
    score: float
    action: str | None
    side: str
    direction: str
    form: str
    loose: bool
    theme: float = field(default=0.0, metadata=OPTIONAL)


@dataclass(frozen=True, slots=True)
class Match:
    """A word or phrase that was found. `score` is its familiarity, from 1 (obscure) to 7."""

    text: str
    score: float
    letters: str
    enumeration: str
    source: str  # "lexicon" or "own"
    spare: str = field(default="", metadata=OPTIONAL)  # The anagram's letters that it leaves over.
    take_away: str = field(default="", metadata=OPTIONAL)  # Its letters that the anagram lacks.
