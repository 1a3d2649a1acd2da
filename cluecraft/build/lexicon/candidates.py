"""Possible cues, each with the evidence for it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from functools import cache

from cluecraft.build.lexicon.british import in_british
from cluecraft.build.lexicon.decency import is_offensive_pair
from cluecraft.build.lexicon.forms import Forms
from cluecraft.build.lexicon.frequency import british, zipf
from cluecraft.build.lexicon.morphology import Morphology
from cluecraft.build.lexicon.thesaurus import PRINTABLE
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.grammar import FUNCTION_WORDS
from lexicon.morphology.roots import roots_meet, words_of
from lexicon.offensive import is_offensive
from lexicon.storage.files import rows

Evidence = dict[str, float]

# No source but the thesaurus may offer a cue with a word rarer than this.
_LEAST_ZIPF = 2.0
_VARIANT_LIKENESS = 0.8
_LEAST_SCORE = 0.3
_MOST_CUES = 80


@dataclass(slots=True)
class Candidate:
    word: str
    pos: str
    text: str
    relation: str
    evidence: Evidence = field(default_factory=dict)
    sense: int | None = None
    row: int | None = None  # in the thesaurus
    score: float = 0.0


class Candidates:
    """The candidates of each entry, by their lower-case text. What is never fair is turned away."""

    def __init__(self, morphology: Morphology) -> None:
        self._morphology = morphology
        self.of: dict[Entry, dict[str, Candidate]] = {}

    def __iter__(self) -> Iterator[Candidate]:
        return (candidate for found in self.of.values() for candidate in found.values())

    def get(self, word: str, pos: str, text: str) -> Candidate | None:
        return self.of.get((word, pos), {}).get(text.lower())

    def offer(
        self, entry: Entry, text: str, relation: str, evidence: Evidence, vouched: bool = False
    ) -> Candidate | None:
        """Add evidence for a cue. The first source to offer it names its relation."""
        word, pos = entry
        text = in_british(text)
        candidate = self.get(word, pos, text)
        if candidate is None:
            if not (vouched or is_familiar(text)) or is_offensive_pair(word, text):
                return None
            if self.leaks(word, text):
                return None
            candidate = Candidate(word, pos, text, relation)
            self.of.setdefault(entry, {})[text.lower()] = candidate
        candidate.evidence = evidence | candidate.evidence
        return candidate

    def is_refused(self, entry: Entry, text: str) -> bool:
        """Whether `data/refused-cues.tsv` strikes a cue out."""
        return text.lower() in _refused().get(entry, ())

    def keep_best(self) -> None:
        """Put each entry's cues in order, and drop the worst and the refused."""
        for entry, found in self.of.items():
            ranked = sorted(found.items(), key=lambda item: -item[1].score)[:_MOST_CUES]
            self.of[entry] = {
                key: each
                for key, each in ranked
                if each.score >= _LEAST_SCORE and not self.is_refused(entry, key)
            }

    def spoils_when_inflected(
        self, inflected: Iterable[tuple[str, str]], pos: str, cue: str, forms: Forms
    ) -> bool:
        """Whether a cue leaks or offends once it agrees with one of the `inflected` forms."""
        roots = self._morphology.roots
        return any(
            (text := forms.inflect(cue, pos, inflection))
            and (roots_meet(form, text, roots) or is_offensive(text))
            for form, inflection in inflected
        )

    def drop_bad_inflections(self, forms: Forms) -> None:
        for (word, pos), found in self.of.items():
            inflected = list(forms.of(word, pos))[1:]
            for key, each in list(found.items()):
                if self.spoils_when_inflected(inflected, pos, each.text, forms):
                    del found[key]

    def leaks(self, word: str, text: str) -> bool:
        """Whether a cue gives its word away: by a root, by holding it, or as another spelling."""
        if roots_meet(word, text, self._morphology.roots):
            return True
        mine, theirs = words_of(word), words_of(text)
        solid = "".join(mine)
        if solid in theirs or "".join(theirs) in mine:
            return True
        if self._morphology.is_variant(word, text):
            return True
        return any(
            _look_alike(a, b)
            for a in mine
            for b in theirs
            if len(a) > 3 < len(b) and a not in FUNCTION_WORDS
        )


@cache
def _refused() -> dict[Entry, set[str]]:
    found: dict[Entry, set[str]] = {}
    for word, pos, texts in rows("refused-cues.tsv"):
        found.setdefault((word, pos), set()).update(texts.lower().split(", "))
    return found


def _look_alike(a: str, b: str) -> bool:
    if a in b or b in a:
        return True
    if a[:6] == b[:6] and not a.startswith(("under", "inter", "super", "trans", "count")):
        return True
    close = abs(len(a) - len(b)) < 3 and len(a) > 4 and a[:2] == b[:2]
    return close and SequenceMatcher(None, a, b).ratio() >= _VARIANT_LIKENESS


@cache
def is_familiar(text: str, longest: int = 4, least_zipf: float = _LEAST_ZIPF) -> bool:
    if not PRINTABLE.fullmatch(text) or text.count(" ") >= longest or zipf(text) < least_zipf:
        return False
    words = text.replace("-", " ").split()
    # Initials and chemical symbols are not cues, outside the thesaurus.
    if any(word.isupper() or (len(word) < 3 and word not in _SHORT_WORDS) for word in words):
        return False
    return all(word.removesuffix("'s") in british() or not word.islower() for word in words)


_SHORT_WORDS = FUNCTION_WORDS | {"go", "ox", "ad"}
