"""Everything that may be printed in a clue: the lexicon and tables, under a house style."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from heapq import nsmallest
from itertools import islice
from typing import TYPE_CHECKING

from cluecraft.settings.styles import Style
from cluecraft.vocabulary.short_pieces import NO_SENSE as NO_SENSE
from cluecraft.vocabulary.short_pieces import as_cue, cost_by_use
from lexicon.cues import lookup as cues
from lexicon.cues.abbreviations import Abbreviation, abbreviations
from lexicon.cues.indicators import Indicator, Link, indicators, links
from lexicon.cues.lookup import Cue
from lexicon.decency.screen import Screen
from lexicon.fodder import anagrams, carriers
from lexicon.language_model import phrases
from lexicon.morphology import words
from lexicon.offensive import is_offensive
from lexicon.spelling import folded, letters_of
from lexicon.storage.files import rows

if TYPE_CHECKING:
    from cluecraft.vocabulary.fodder import ListedFodder

# Words to print, each with its naturalness, best first.
Phrases = Sequence[tuple[str, float]]

_PUNS = ("playful", "literal-reading", "whimsical")
_SURE_GLOSS = 0.75  # Below this, a gloss is not trusted to describe people.
_STOCK_PIECES = 40


class Vocabulary:
    """Immutable once built, and shared between threads. `own` adds the setter's."""

    has_own_bans = False

    def __init__(self, style: Style, accent: str, added: Sequence[Indicator] = ()) -> None:
        self.style = style
        self.accent = accent
        self._added_indicators = added  # Those of other packages' devices.

    @cached_property
    def abbreviations(self) -> Mapping[str, Sequence[Abbreviation]]:
        """Those that the style allows, by their letters."""
        table = defaultdict(list)
        for entry in self._abbreviation_rows():
            table[entry.letters].append(entry)
        return dict(table)

    def _abbreviation_rows(self) -> Iterable[Abbreviation]:
        """A small word that stands for itself is in the same table, and suits every style."""
        kinds = self.style.abbreviation_kinds
        return (e for e in abbreviations() if e.kind in kinds or letters_of(e.cue) == e.letters)

    @cached_property
    def piece_costs(self) -> Mapping[str, float]:
        """Every piece that has a cue, with its cost in nats."""
        return self._piece_costs()

    def _piece_costs(self) -> Mapping[str, float]:
        costs = self._word_costs()
        for letters, entries in self.abbreviations.items():
            costs[letters] = min(cost_by_use(entries), costs.get(letters, 99.0))
        return costs

    def _word_costs(self) -> dict[str, float]:
        return dict(words.piece_costs())

    @cached_property
    def obscure_pieces(self) -> frozenset[str]:
        """Pieces that a solver would not know, however true their cues."""
        return frozenset(letters for (letters,) in rows("obscure-pieces.tsv"))

    @cached_property
    def stock_pieces(self) -> Sequence[str]:
        """The commonest short pieces: what a deletion or substitution may move."""
        short = (letters for letters in self.abbreviations if len(letters) <= 2)
        return nsmallest(_STOCK_PIECES, short, key=self.piece_costs.__getitem__)

    def cues(self, letters: str, limit: int | None = None) -> list[Cue]:
        """The ways to clue `letters`, best first, one for each text."""
        best: dict[str, Cue] = {}
        for cue in sorted(self._candidate_cues(letters, limit), key=lambda cue: -cue.score):
            if len(best) != limit and not self.bans(cue.text):
                best.setdefault(cue.text.lower(), cue)
        return list(best.values())

    def _candidate_cues(self, letters: str, limit: int | None) -> list[Cue]:
        found = [as_cue(entry) for entry in self.abbreviations.get(letters, ())]
        # A lone letter is never a synonym, either way round: that way lie arbitrary initials.
        known = _decent_cues(letters) if len(letters) > 1 else ()
        return [*found, *(cue for cue in islice(known, limit) if len(cue.text) > 1)]

    @cached_property
    def _abbreviated(self) -> Mapping[str, Sequence[str]]:
        table = defaultdict(list)
        for letters, entries in self.abbreviations.items():
            for entry in entries:
                table[entry.cue.lower()].append(letters)
        return dict(table)

    def cued_by(self, text: str) -> Sequence[str]:
        """The letters that `text`, in any case, may stand for."""
        short = self._abbreviated.get(folded(text), ())
        return tuple(dict.fromkeys((*short, *cues.cued_by(text))))

    def only_defines(self, text: str, letters: str) -> bool:
        """Whether `text` is too oblique to stand for `letters` as a piece."""
        return letters in cues.only_defined_by(text)

    def spellings(self, letters: str) -> Sequence[str]:
        """The known words and phrases with these letters, likeliest first."""
        return words.spellings(letters)

    @cached_property
    def indicators(self) -> Mapping[tuple[str, str], Sequence[Indicator]]:
        """Indicators by device and action."""
        table = defaultdict(list)
        for entry in self._indicator_rows():
            table[entry.device, entry.action].append(entry)
        return dict(table)

    def _indicator_rows(self) -> Iterable[Indicator]:
        return (*indicators(), *self._added_indicators)

    @property
    def links(self) -> Sequence[Link]:
        return links()

    @property
    def listed(self) -> "ListedFodder | None":
        """The setter's word lists."""
        return None

    @property
    def extra_words(self) -> Sequence[str]:
        """Words that may be fodder beside the bundled ones."""
        return ()

    def anagrams(self, letters: str, limit: int, favoured: Mapping[str, float]) -> Phrases:
        """Words and phrases with these letters."""
        return anagrams.phrases(letters, limit, favoured, self.extra_words)

    def single_anagrams(self, letters: str) -> Phrases:
        """The anagrams that need no search, being whole entries of a word list."""
        return anagrams.single(letters)

    def hiding(self, letters: str, limit: int, favoured: Mapping[str, float]) -> Phrases:
        """Words and phrases with these letters strictly inside."""
        return carriers.hiding(letters, limit, favoured, self.extra_words)

    def alternating(self, letters: str, limit: int, favoured: Mapping[str, float]) -> Phrases:
        """Words and phrases whose odd letters, or whose even letters, are these."""
        found = carriers.alternating(letters, limit, favoured, self.extra_words)
        return [(phrase.text, phrase.naturalness) for phrase in found]

    def bans(self, text: str) -> bool:
        """Whether `text` holds anything that must never be printed."""
        return is_offensive(text)

    def bans_cue(self, cue: str, letters: str) -> bool:
        """Whether the setter will not have `cue` stand for these letters."""
        return False

    def is_taken(self, clue: str) -> bool:
        """Whether a clue has been used before."""
        return phrases.is_published(clue)


def _decent_cues(letters: str) -> Iterator[Cue]:
    """The lexicon's cues, less those that are wrong in themselves."""
    known = cues.cues(letters)
    screens: dict[str, Screen] = {}
    for cue in known:
        if cue.word not in screens:
            screens[cue.word] = Screen(cue.word, [c.text for c in known if c.word == cue.word])
        screen = screens[cue.word]
        is_loose = cue.relation in _PUNS or (cue.relation == "gloss" and cue.score < _SURE_GLOSS)
        if not (screen.misdefines(cue.text) or (is_loose and screen.needs_exact_cues)):
            yield cue
