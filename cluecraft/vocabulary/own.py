"""The vocabulary with the setter's own knowledge, and that of plugins, laid over it."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cluecraft.settings.sources import Source, all_paths
from cluecraft.settings.styles import OWN, Style
from cluecraft.settings.values import Settings
from cluecraft.vocabulary import conventions
from cluecraft.vocabulary.bans import BannedCues, BannedWords
from cluecraft.vocabulary.bundled import Phrases, Vocabulary
from cluecraft.vocabulary.cue_tables import CachedTable, CostsWithCached, cue_tables
from cluecraft.vocabulary.own_cues import OWN_SCORE, AddedCues, HeldTable
from cluecraft.vocabulary.plugin_cues import plugin_entries
from lexicon.cues.abbreviations import Abbreviation
from lexicon.cues.indicators import Indicator
from lexicon.cues.lookup import Cue
from lexicon.spelling import folded, letters_of

if TYPE_CHECKING:
    from cluecraft.vocabulary.fodder import ListedFodder

# In nats, as for a piece that setters often use, and one that they use now and then.
_OWN_PIECE_COST = 7.5
_PLUGIN_PIECE_COST = 12.0


class OwnVocabulary(Vocabulary):
    """Tables are read at once, so that a bad row is always met; long lists wait until needed."""

    def __init__(
        self,
        style: Style,
        accent: str,
        added: Sequence[Indicator],
        settings: Settings,
        read_clues: Callable[[Path], list[str]],
    ) -> None:
        super().__init__(style, accent, added)
        self._read_clues = read_clues
        self._settings = settings
        tables = list(cue_tables(self._sources("cues"), settings.home))
        if supplied := plugin_entries():
            tables.append(HeldTable(supplied))
        self._cues = AddedCues(tables)
        self._held = [table for table in tables if isinstance(table, HeldTable)]
        self._cached = [table for table in tables if isinstance(table, CachedTable)]
        personal = [*conventions.abbreviations(self._sources("abbreviations"))]
        self._own_abbreviations = [
            *conventions.abbreviations(style.abbreviations),
            *(personal if OWN in style.abbreviation_kinds else ()),
        ]
        self._own_indicators: list[Indicator] = []
        if sources := self._sources("indicators"):
            self._own_indicators += conventions.indicators(sources, super()._indicator_rows())
        self._banned_words = BannedWords(self._sources("banned_words"))
        self.has_own_bans = bool(self._sources("banned_words"))
        self._banned_cues = BannedCues((*self._sources("banned_cues"), *style.banned_cues))

    def _sources(self, key: str) -> tuple[Source, ...]:
        return self._settings.sources.get(key, ())

    def _abbreviation_rows(self) -> list[Abbreviation]:
        found = (*self._own_abbreviations, *super()._abbreviation_rows())
        return [row for row in found if not self._banned_cues.forbid(row.cue, row.letters)]

    def _indicator_rows(self) -> list[Indicator]:
        return [*super()._indicator_rows(), *self._own_indicators]

    def _word_costs(self) -> dict[str, float]:
        costs = super()._word_costs()
        for table in self._held:
            for letters, score in table.pieces.items():
                cost = _OWN_PIECE_COST if score == OWN_SCORE else _PLUGIN_PIECE_COST
                costs[letters] = min(cost, costs.get(letters, cost))
        return costs

    def _piece_costs(self) -> Mapping[str, float]:
        costs = super()._piece_costs()
        return CostsWithCached(costs, self._cached, _OWN_PIECE_COST) if self._cached else costs

    @cached_property
    def obscure_pieces(self) -> frozenset[str]:
        obscure = super().obscure_pieces - {row.letters for row in self._own_abbreviations}
        for held in self._held:
            obscure -= {letters for letters, score in held.pieces.items() if score == OWN_SCORE}
        for cached in self._cached:
            obscure -= {letters for letters in obscure if letters in cached.pieces}
        return obscure

    def _candidate_cues(self, letters: str, limit: int | None) -> list[Cue]:
        own = {row.cue for row in self.abbreviations.get(letters, ()) if row.kind == OWN}
        # All of them, since the best may be banned.
        bundled = super()._candidate_cues(letters, None)
        found = [
            *self._cues.cues(letters),
            *(cue._replace(score=OWN_SCORE) for cue in bundled if cue.text in own),
            *bundled,
        ]
        return [cue for cue in found if not self._banned_cues.forbid(cue.text, letters)]

    def cued_by(self, text: str) -> Sequence[str]:
        own = self._cues.cued_by(folded(text))
        found = dict.fromkeys((*own, *super().cued_by(text)))
        return tuple(letters for letters in found if not self._banned_cues.forbid(text, letters))

    def only_defines(self, text: str, letters: str) -> bool:
        own = self._cues.cued_by(folded(text))
        return letters not in own and super().only_defines(text, letters)

    def bans(self, text: str) -> bool:
        return super().bans(text) or self._banned_words.found_in(text)

    def bans_cue(self, cue: str, letters: str) -> bool:
        return self._banned_cues.forbid(cue, letters)

    @cached_property
    def _earlier_clues(self) -> frozenset[str]:
        if not self._sources("earlier_puzzles"):
            return frozenset()
        from cluecraft.vocabulary.earlier import earlier_clues

        return earlier_clues(
            self._sources("earlier_puzzles"), self._read_clues, self._settings.home
        )

    def is_taken(self, clue: str) -> bool:
        return super().is_taken(clue) or letters_of(clue) in self._earlier_clues

    @cached_property
    def listed(self) -> "ListedFodder":
        from cluecraft.vocabulary.fodder import ListedFodder
        from cluecraft.vocabulary.word_lists import WordList

        lists = [
            WordList(path, self._settings.home) for path in all_paths(self._sources("word_lists"))
        ]
        return ListedFodder(lists, self._settings.min_word_score)

    @property
    def extra_words(self) -> Sequence[str]:
        return self.listed.combinable

    def spellings(self, letters: str) -> Sequence[str]:
        return tuple(dict.fromkeys((*super().spellings(letters), *self.listed.spellings(letters))))

    def anagrams(self, letters: str, limit: int, favoured: Mapping[str, float]) -> Phrases:
        return _merged(super().anagrams(letters, limit, favoured), self.listed.anagrams(letters))

    def single_anagrams(self, letters: str) -> Phrases:
        return _merged(super().single_anagrams(letters), self.listed.anagrams(letters))

    def hiding(self, letters: str, limit: int, favoured: Mapping[str, float]) -> Phrases:
        return _merged(super().hiding(letters, limit, favoured), self.listed.hiding(letters))

    def alternating(self, letters: str, limit: int, favoured: Mapping[str, float]) -> Phrases:
        bundled = super().alternating(letters, limit, favoured)
        return _merged(bundled, self.listed.alternating(letters))


def _merged(bundled: Phrases, listed: Phrases) -> Phrases:
    best: dict[str, tuple[str, float]] = {}
    for phrase in sorted((*bundled, *listed), key=lambda phrase: -phrase[1]):
        best.setdefault(phrase[0].lower(), phrase)
    return list(best.values())
