"""Expansions: a rubric, with the wordings that each of its slots could take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from math import log
from typing import NamedTuple

from cluecraft.compiler.request import Request, content_words
from cluecraft.compiler.rubrics.search import RubricSearch, skeleton
from cluecraft.core.values import Node, Path
from cluecraft.devices import devices, double_definition, with_trait
from cluecraft.devices.anagram import longest_run
from cluecraft.devices.base import Fodder, Trait, Way
from cluecraft.grammar.rules import is_root_of
from cluecraft.vocabulary.bundled import NO_SENSE
from lexicon.cues.lookup import Cue, distinct_senses
from lexicon.morphology.lemmas import lemma
from lexicon.morphology.roots import share_root
from lexicon.spelling import letters_of

_DEFINITIONS = 30
_CUES = 20
_DOUBLE_DEFINITION_SENSES = 4
# Below this score a cue is more often unfair than fair; so is one far below the best for its word.
_FAIR = 0.45
_SHARE_OF_BEST = 0.6
_RESTATING_COST = 0.3
_HARMLESS_RUN = 3
# A rubric that costs this much more than the best never makes the better clue.
_RUBRIC_MARGIN = 9.0


class Wording(NamedTuple):
    """One way to fill a slot."""

    text: str
    cost: float = 0.0  # How unfair or unusual it is, in nats.
    words: tuple[str, ...] = ()  # At most two, which carry its meaning for association.
    device: str = ""  # The kind of leaf that it makes.
    marker: str = ""  # What follows it to say that it is an example.
    main_verbs: int = 0
    number: str = ""  # "plural noun" or "singular verb": the one cannot follow the other.
    cue: Cue | None = None
    place: int = 0  # Its place in the list of cues for its letters.
    showing: int = 0  # For fodder, how many letters of the answer it prints in a row.


@dataclass(frozen=True, eq=False)
class Pool:
    """The wordings for a slot. `role` is definition, cue, fodder, indicator, link or mark."""

    role: str
    wordings: tuple[Wording, ...]


@dataclass(frozen=True, eq=False)
class Expansion:
    rubric: Node
    cost: float
    definitions: Pool
    pools: Mapping[Path, Pool]


class Expander:
    """Makes the expansions for one request. Slots with the same letters share a pool."""

    def __init__(self, request: Request, search: RubricSearch, keep_fodder: bool = False) -> None:
        self._request = request
        self._search = search
        self._keep_fodder = keep_fodder
        self._pools: dict[object, Pool] = {}
        self._meanings = _fair(request.meanings[:_DEFINITIONS])
        self._defining = {cue: _from_cue(cue, place) for place, cue in enumerate(self._meanings)}
        wordings = list(self._defining.values())
        if request.definition:
            wordings = [_own_words(request.definition)]
        self.definitions = Pool("definition", tuple(wordings))

    def expansions(self, ways: Iterable[Way], count: int) -> list[Expansion]:
        """Expansions for the first `count` usable rubrics, and for the best of each device."""
        expansions: list[Expansion] = []
        seen = set()
        used: list[str] = []
        for cost, rubric in ways:
            if len(used) > count // 2 and cost > expansions[0].cost + _RUBRIC_MARGIN:
                break
            wanted = len(used) < count or rubric.device not in used
            if wanted and (shape := skeleton(rubric)) not in seen:
                seen.add(shape)
                if made := [*self._expansions_of(cost, rubric)]:
                    expansions += made
                    used.append(rubric.device)
        return expansions

    def _expansions_of(self, cost: float, rubric: Node) -> Iterator[Expansion]:
        if rubric.device in with_trait(Trait.DEFINES):
            for definitions, others in self._sense_pairs():
                yield Expansion(rubric, cost, definitions, {(0,): others})
        elif not any(is_root_of(leaf, self._request.spelt) for leaf in rubric.leaves()):
            pools = dict(self._pools_under(rubric, ()))
            if all(pool.wordings for pool in pools.values()):
                yield Expansion(rubric, cost, self.definitions, pools)

    def _pools_under(self, node: Node, path: Path) -> Iterator[tuple[Path, Pool]]:
        for index, part in enumerate(node.parts):
            if part.parts:
                yield from self._pools_under(part, (*path, index))
                continue
            key = node if part.cue else part.letters
            if key not in self._pools:
                self._pools[key] = self._fodder(node, part) if part.cue else self._cues(part)
            yield (*path, index), self._pools[key]

    def _cues(self, piece: Node) -> Pool:
        request = self._request
        if own := request.fixed_cues.get(piece.letters):
            device = "literal" if letters_of(own) == piece.letters else piece.device
            return Pool("cue", (_own_words(own)._replace(device=device),))
        wordings = []
        for place, cue in enumerate(_fair(request.vocabulary.cues(piece.letters, _CUES))):
            wording = _from_cue(cue, place)
            if request.gives_away(cue.text) or _repeats_piece(wording, piece) or _is_code(cue):
                continue
            if wording.device != "literal" and request.shows_part(cue.text):
                continue
            if request.restates(cue.text):
                wording = wording._replace(cost=wording.cost + _RESTATING_COST, words=())
            wordings.append(wording._replace(marker="perhaps") if cue.example else wording)
        return Pool("cue", tuple(wordings))

    def _fodder(self, node: Node, part: Node) -> Pool:
        others = () if self._keep_fodder else devices()[node.device].fodder(node, self._search)
        fodders = others or [Fodder(0.0, part.cue or "")]
        # The rubric's own cost has paid for the best of them.
        least = min(fodder.cost for fodder in fodders)
        wordings = (
            Wording(
                text,
                cost - least,
                carrying_words(text),
                "literal",
                number="plural noun" if _ends_in_plural(text) else "",
                showing=self._showing(text),
            )
            for cost, text in fodders
        )
        return Pool("fodder", tuple(wordings))

    def _showing(self, fodder: str) -> int:
        """The longest run of the answer in one word, beyond the few that any fodder may show."""
        answer = self._request.answer.letters
        longest = max(longest_run(letters_of(word), answer) for word in fodder.split())
        return max(0, longest - _HARMLESS_RUN)

    def _sense_pairs(self) -> Iterator[tuple[Pool, Pool]]:
        """Definitions in one sense, each time with the cues whose senses are different."""
        plain = [
            cue for cue in self._meanings if not cue.example and cue.score > double_definition.FAIR
        ]
        if own := self._request.definition:
            alike = [cue for cue in self._request.meanings if cue.text.lower() == own.lower()]
            groups = [(self.definitions, alike)] if alike else []
        else:
            senses = [*dict.fromkeys(cue.sense for cue in plain)][:_DOUBLE_DEFINITION_SENSES]
            by_sense = [[cue for cue in plain if cue.sense == sense] for sense in senses]
            groups = [
                (Pool("definition", tuple(self._defining[cue] for cue in cues)), cues)
                for cues in by_sense
            ]
        for definitions, cues in groups:
            others = [other for other in plain if all(distinct_senses(c, other) for c in cues)]
            if others:
                wordings = (self._defining[cue]._replace(device="synonym") for cue in others)
                yield definitions, Pool("cue", tuple(wordings))


def filled(node: Node, wordings: Mapping[Path, Wording], path: Path = ()) -> Node:
    """The rubric with a wording in each leaf."""
    if node.parts:
        parts = (filled(part, wordings, (*path, index)) for index, part in enumerate(node.parts))
        return replace(node, parts=tuple(parts))
    wording = wordings[path]
    letters = letters_of(wording.text) if wording.device == "literal" else node.letters
    return Node(wording.device, letters, cue=wording.text, indicator=wording.marker or None)


def carrying_words(text: str) -> tuple[str, ...]:
    return tuple(content_words(text)[-2:])


def _fair(cues: Sequence[Cue]) -> list[Cue]:
    return [cue for cue in cues if cue.score >= max(_FAIR, _SHARE_OF_BEST * cues[0].score)]


def _ends_in_plural(text: str) -> bool:
    last = text.rpartition(" ")[2].lower()
    return last.endswith(("s", "men")) and last.isalpha() and lemma(last) != last


def _is_code(cue: Cue) -> bool:
    """ "Metal" for Ru: symbols are cued by the table of abbreviations or not at all."""
    return len(cue.word) <= 2 and not cue.word.islower() and cue.sense != NO_SENSE


def _repeats_piece(wording: Wording, piece: Node) -> bool:
    return wording.device == "synonym" and share_root(wording.text, piece.letters.lower())


def _from_cue(cue: Cue, place: int) -> Wording:
    device = cue.relation if cue.relation in ("abbreviation", "literal") else "synonym"
    words = (cue.head,) if cue.head else ()
    number = "plural noun" if cue.inflection == "s" or _ends_in_plural(cue.text) else ""
    return Wording(cue.text, -log(cue.score), words, device, number=number, cue=cue, place=place)


def _own_words(text: str) -> Wording:
    return Wording(text, 0.0, carrying_words(text), "synonym")
