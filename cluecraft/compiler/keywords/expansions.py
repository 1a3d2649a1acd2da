"""Expansions: a rubric, with the wordings that each of its slots could take."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from cluecraft.compiler.keywords.two_senses import sense_pairs
from cluecraft.compiler.keywords.wordings import (
    Pool,
    Wording,
    carrying_words,
    ends_in_plural,
    from_cue,
    own_words,
)
from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.feeble import Feebleness
from cluecraft.compiler.rubrics.search import RubricSearch, skeleton
from cluecraft.core.values import Node, Path
from cluecraft.devices import devices, with_trait
from cluecraft.devices.anagram import longest_run
from cluecraft.devices.base import Fodder, Trait, Way
from cluecraft.grammar.rules import is_root_of
from cluecraft.vocabulary.bundled import NO_SENSE
from lexicon.cues.lookup import DEFINITIONS_ONLY, FAIR_SCORE, NEAR_BEST, Cue
from lexicon.morphology.roots import share_root
from lexicon.morphology.words import familiarity
from lexicon.spelling import letters_of

_DEFINITIONS = 36
_CUES = 20
# Below this score a cue is more often unfair than fair.
_FAIR = 0.45
_RESTATING_COST = 0.3
_HARMLESS_RUN = 3
_IN_USE = 2.0
# A rubric that costs this much more than the best never makes the better clue.
_RUBRIC_MARGIN = 11.0
_FEWEST_RUBRICS = 12


@dataclass(frozen=True, eq=False)
class Expansion:
    rubric: Node
    cost: float
    definitions: Pool
    pools: Mapping[Path, Pool]
    # The wordings of its best keyword sets, to which the search for a surface keeps.
    keywords: tuple[Wording, ...] = ()
    defines_itself: bool = False  # It is an &lit.
    has_two_meanings: bool = False  # It is a double definition whose halves are surely unrelated.


class Expander:
    """Makes the expansions for one request. Slots with the same letters share a pool."""

    def __init__(self, request: Request, search: RubricSearch, chosen: bool = False) -> None:
        """A rubric that the setter has `chosen` keeps its fodder, and is never too feeble."""
        self._request = request
        self._search = search
        self._chosen = chosen
        self._feebleness = Feebleness(request)
        self._pools: dict[object, Pool] = {}
        self._meanings = self._fair(request.meanings, _DEFINITIONS)
        self._defining = {cue: from_cue(cue, place) for place, cue in enumerate(self._meanings)}
        wordings = list(self._defining.values())
        if request.definition:
            wordings = [own_words(request.definition)]
        self.definitions = Pool("definition", tuple(wordings))

    def expansions(self, ways: Iterable[Way], count: int) -> list[Expansion]:
        """Expansions for the first `count` usable rubrics, and for the best of each device."""
        expansions: list[Expansion] = []
        seen = set()
        used: list[str] = []
        for cost, rubric in ways:
            if len(used) > _FEWEST_RUBRICS and cost > expansions[0].cost + _RUBRIC_MARGIN:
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
            halves = sense_pairs(self._request, self._defining, self.definitions)
            for definitions, others, sure in halves:
                yield Expansion(rubric, cost, definitions, {(0,): others}, has_two_meanings=sure)
        elif not (self._shares_root(rubric) or self._is_feeble(rubric)):
            pools = dict(self._pools_under(rubric, ()))
            if all(pool.wordings for pool in pools.values()):
                yield Expansion(rubric, cost, self.definitions, pools)
                if defining := self._defining_fodder(pools):
                    pools = {(0,): Pool("fodder", defining)}
                    yield Expansion(
                        rubric, cost, Pool("definition", ()), pools, defines_itself=True
                    )

    def _shares_root(self, rubric: Node) -> bool:
        return any(is_root_of(leaf, self._request.spelt) for leaf in rubric.leaves())

    def _is_feeble(self, rubric: Node) -> bool:
        asked_for = self._chosen or self._request.fixed_cues
        return not asked_for and self._feebleness.of_rubric(rubric)

    def _defining_fodder(self, pools: Mapping[Path, Pool]) -> tuple[Wording, ...]:
        """Fodder that means the answer, as "angered" does ENRAGED."""
        if self._request.definition or [*pools] != [(0,)] or pools[(0,)].role != "fodder":
            return ()
        meanings = {cue.text for cue in self._meanings if not cue.example}
        return tuple(wording for wording in pools[(0,)].wordings if wording.text in meanings)

    def _fair(self, cues: Sequence[Cue], count: int) -> list[Cue]:
        """The first few that are fair, and any later ones that the setter asked for."""
        least = max(_FAIR, min(FAIR_SCORE, cues[0].score - NEAR_BEST)) if cues else 0
        return [
            cue
            for place, cue in enumerate(cues)
            if (place < count and cue.score >= least and not _is_made_up(cue))
            or self._request.wanted_in(cue.text)
        ]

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
            return Pool("cue", (own_words(own)._replace(device=device),))
        wordings = []
        known = request.vocabulary.cues(piece.letters, None if request.wanted else _CUES)
        for place, cue in enumerate(self._fair(known, _CUES)):
            wording = from_cue(cue, place)
            if cue.relation in DEFINITIONS_ONLY:
                continue
            if request.gives_away(cue.text) or _repeats_piece(wording, piece) or _is_code(cue):
                continue
            if wording.device != "literal" and request.shows_part(cue.text):
                continue
            if request.restates(cue.text):
                wording = wording._replace(cost=wording.cost + _RESTATING_COST, words=())
            wordings.append(wording._replace(marker="perhaps") if cue.example else wording)
        return Pool("cue", tuple(wordings))

    def _fodder(self, node: Node, part: Node) -> Pool:
        others = () if self._chosen else devices()[node.device].fodder(node, self._search)
        fodders = [*(others or [Fodder(0.0, part.cue or "")]), *self._wanted_fodder(node, others)]
        # The rubric's own cost has paid for the best of them.
        least = min(fodder.cost for fodder in fodders)
        wordings = (
            Wording(
                text,
                cost - least,
                carrying_words(text),
                "literal",
                number="plural noun" if ends_in_plural(text) else "",
                showing=self._showing(text),
            )
            for cost, text in fodders
            if self._chosen or not self._feebleness.of_fodder(node, text)
        )
        return Pool("fodder", tuple(wordings))

    def _wanted_fodder(self, node: Node, others: Sequence[Fodder]) -> Iterator[Fodder]:
        """The words that the setter asked for, where they yield the letters."""
        device = devices()[node.device]
        for word in self._request.wanted if others else ():
            listed = any(fodder.text == word for fodder in others)
            if not listed and device.spells(node.letters, node.action, [word.upper()], ""):
                yield Fodder(others[0].cost, word)

    def _showing(self, fodder: str) -> int:
        """The longest run of the answer in one word, beyond the few that any fodder may show."""
        answer = self._request.answer.letters
        longest = max(longest_run(letters_of(word), answer) for word in fodder.split())
        return max(0, longest - _HARMLESS_RUN)


def _is_made_up(cue: Cue) -> bool:
    """A form that the rules allow but nobody uses, such as "wronger"."""
    return bool(cue.inflection) and cue.text.isalpha() and familiarity(cue.text) < _IN_USE


def _is_code(cue: Cue) -> bool:
    """ "Metal" for Ru: symbols are cued by the table of abbreviations or not at all."""
    return len(cue.word) <= 2 and not cue.word.islower() and cue.sense != NO_SENSE


def _repeats_piece(wording: Wording, piece: Node) -> bool:
    return wording.device == "synonym" and share_root(wording.text, piece.letters.lower())
