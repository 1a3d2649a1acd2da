"""The parts of a clue beside its wordplay: the definition, and a link."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from cluecraft.checker.agreement import misfit
from cluecraft.checker.leaves import Leaves, could_be_cue
from cluecraft.checker.parses import IDLE, MENDED, ON_TRUST, Flaw, Stretch, idle_cost
from cluecraft.checker.target import Target
from cluecraft.checker.words import Words, keys_of
from cluecraft.devices.base import FAIR_WEIGHT
from cluecraft.grammar.indicators import may_follow
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.cues.indicators import Link
from lexicon.grammar import ARTICLES, FUNCTION_WORDS, word_set

# Evidence, in nats, that a reading is the setter's and no accident. Tuned on published clues.
KNOWN_DEFINITION = 7.0
_DEFINITION_AROUND_KNOWN = 5.5
FAULTY_DEFINITION = 5.5
WORD_COST = 0.2  # For each word of a definition that is taken on trust.
_LINK_COST = 0.2
_FAULT_COST = 1.5
_LONGEST_MISFIT = 5
# These have a usual direction, but read well enough in the other: the answer "shows" its parts.
_TWO_WAY = word_set("shows showing reveals revealing offers offering means by") | {
    "to find",
    "to see",
    "to show",
    "to reveal",
}
_LINKING_WORDS = FUNCTION_WORDS | {"'s", "here", "there"}


class Frame(NamedTuple):
    """A definition or a link."""

    stretch: Stretch
    evidence: float = 0.0
    flaws: tuple[Flaw, ...] = ()
    liberty: int = 0
    doubtful: bool = False
    marker: Stretch | None = None  # "Perhaps", after an example.


@lru_cache(maxsize=8)
def links_by_words(vocabulary: Vocabulary) -> Mapping[tuple[str, ...], Sequence[Link]]:
    table = defaultdict(list)
    for link in vocabulary.links:
        table[keys_of(link.text)].append(link)
    return dict(table)


class Definitions:
    def __init__(self, words: Words, target: Target, leaves: Leaves) -> None:
        self._words, self._target, self._leaves = words, target, leaves

    @cached_property
    def definitions(self) -> list[Frame]:
        size = len(self._words)
        ends = [end for cut in range(1, size) for end in (Stretch(0, cut), Stretch(cut, size))]
        return [*(frame for end in ends for frame in self._as_definition(end)), *self._inset()]

    def _inset(self) -> Iterator[Frame]:
        """Known definitions that one idle word keeps from the end of the clue."""
        for frame in self.known_definitions:
            start, end = frame.stretch
            before, after = start, len(self._words) - end
            if before and after and (before == 1) != (after == 1):
                yield frame._replace(
                    evidence=frame.evidence - idle_cost(1), flaws=(IDLE,), liberty=MENDED
                )

    def _as_definition(self, stretch: Stretch) -> Iterator[Frame]:
        if known := self._known_definition(stretch):
            yield known
            return
        text, keys = self._words.phrase(*stretch), self._words.keys[stretch.start : stretch.end]
        bare = self._words.phrase(
            stretch.start + (keys[0] in ARTICLES and len(keys) > 1), stretch.end
        )
        if len(keys) <= _LONGEST_MISFIT and (
            flaw := misfit(bare, self._target.letters, self._target.vocabulary)
        ):
            yield Frame(stretch, FAULTY_DEFINITION, (flaw,), MENDED)
        if could_be_cue(keys) and not FUNCTION_WORDS.issuperset(keys):
            evidence = _DEFINITION_AROUND_KNOWN * self._holds_definition(stretch)
            evidence -= WORD_COST * (len(keys) - 1) + self._swallowed_link(stretch)
            yield Frame(stretch, evidence, (unknown_definition(text),), doubtful=True)

    def _swallowed_link(self, definition: Stretch) -> float:
        """The cost of a definition whose word next to the wordplay is likelier to be a link."""
        leads = definition.start == 0
        edge = self._words.keys[definition.end - 1 if leads else definition.start]
        links = links_by_words(self._target.vocabulary).get((edge,), ())
        if all(link.weight < FAIR_WEIGHT for link in links):
            return 0.0
        return 2 * _FAULT_COST if leads else 2 * _LINK_COST

    def _known_definition(self, stretch: Stretch) -> Frame | None:
        for parse in self._leaves.known(*stretch):
            if parse.letters == self._target.letters:
                marker = parse.indicators[0] if parse.indicators else None
                return Frame(stretch, KNOWN_DEFINITION, marker=marker)
        return None

    @cached_property
    def known_definitions(self) -> list[Frame]:
        """Wherever in the clue they are."""
        size = len(self._words)
        stretches = (Stretch(start, end) for end in range(size + 1) for start in range(end))
        return [frame for stretch in stretches if (frame := self._known_definition(stretch))]

    def _holds_definition(self, stretch: Stretch) -> bool:
        return any(stretch.covers(frame.stretch) for frame in self.known_definitions)

    def as_link(self, stretch: Stretch, first: str) -> Frame | None:
        table, text = links_by_words(self._target.vocabulary), self._words.phrase(*stretch)
        keys = self._words.keys[stretch.start : stretch.end]
        links = table.get(keys, ())
        if any(may_follow(link, first) for link in links):
            return Frame(stretch, -_LINK_COST)
        one_way = [
            link for link in links if "article" not in link.form and link.text not in _TWO_WAY
        ]
        if any(link.weight >= FAIR_WEIGHT for link in one_way):
            other = "wordplay" if first == "definition" else "definition"
            reason = f"the link {text!r} is backward: the {other} must come before it"
            return Frame(stretch, -_FAULT_COST, (Flaw("backward-link", reason),))
        trusted = (Flaw(ON_TRUST, f"{text!r} as a link is taken on trust"),)
        if links or all(key in _LINKING_WORDS or (key,) in table for key in keys):
            return Frame(stretch, -_LINK_COST - len(keys) / 2, trusted, doubtful=True)
        return None


def unknown_definition(text: str) -> Flaw:
    return Flaw(ON_TRUST, f"the definition {text!r} is taken on trust: the lexicon lacks it")
