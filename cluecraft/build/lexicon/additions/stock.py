"""The lexicon while definitions are added to it, and how well each word is defined so far."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from cluecraft.build.lexicon.candidates import Candidate, Candidates
from cluecraft.build.lexicon.decency import is_anatomical, is_offensive_gloss
from cluecraft.build.lexicon.forms import Forms
from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.looseness import uses_of_classes
from cluecraft.build.lexicon.reference.dictionaries import Reference
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.cues.lookup import SELDOM_FACTOR
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of

WELL_DEFINED = 0.7  # a word with such a cue needs no more
USABLE = 0.51
_EQUIVALENT = ("synonym", "similar", "gloss", "derived")
_LEAST_CLASS_USES = 5  # words cued with it
_RARE_ZIPF = 3.0  # the forms of a rarer word are rare only because it is


def key_of(text: str) -> str:
    """What spellings of one answer have in common. Word breaks count: "a flat" is not "aflat"."""
    return re.sub("[ -]+", " ", text.lower().replace("'", ""))


class Stock:
    def __init__(self, sources: Sources, reference: Reference, candidates: Candidates) -> None:
        self.sources, self.reference, self.candidates = sources, reference, candidates
        self.forms_of = cache(lambda entry: list(sources.forms.of(*entry)))
        self.added: set[Entry] = set()  # the entries that the main vocabulary lacks
        self._class_uses = uses_of_classes(candidates)
        self._best: dict[str, float] = defaultdict(float)
        for entry in candidates.of:
            self._note(entry)

    def best(self, text: str) -> float:
        """The score of the best cue of a word or phrase, in any form and case."""
        return self._best.get(key_of(text), 0)

    def is_class(self, word: str) -> bool:
        """Whether setters use a word as a broader term."""
        return self._class_uses.get(word, 0) >= _LEAST_CLASS_USES

    def lacks(self, entry: Entry, score: float = WELL_DEFINED) -> bool:
        """Whether `entry`, or a form of it that setters use, has no cue of that score."""
        word, pos = entry
        if self.best(word) < score:
            return True
        listed = self.reference.grid_entries
        forms = self.forms_of(entry) if pos in ("n", "v") else ()
        return any(form in listed and self.best(form) < USABLE for form, _ in forms)

    def cues(self, entry: Entry) -> list[Candidate]:
        """An entry's usable cues that need no "say", best first."""
        found = self.candidates.of.get(entry, {}).values()
        plain = (each for each in found if each.score >= USABLE and each.relation != "example")
        return sorted(plain, key=lambda each: -each.score)

    def main_cues(self, entry: Entry) -> list[Candidate]:
        """The synonyms of an entry's chief sense, which is the one that a derivative keeps."""
        found = [cue for cue in self.cues(entry) if cue.relation in _EQUIVALENT]
        first_row = [cue for cue in found if cue.evidence.get("row") == 0]
        found = sorted(first_row, key=lambda cue: cue.evidence["place"]) or found
        return [cue for cue in found if cue.sense == found[0].sense]

    def add(
        self, entry: Entry, text: str, relation: str, score: float, vouched: bool = False
    ) -> Candidate | None:
        """Give `entry` a cue, or raise the score of one that it has, unless it is unfit."""
        if score < USABLE or self._is_barred(entry) or self.candidates.is_refused(entry, text):
            return None
        known = self.candidates.get(*entry, text)
        if not known and is_offensive_gloss(entry[0], "", text):
            return None
        if not known and self.candidates.spoils_when_inflected(
            self.forms_of(entry)[1:], entry[1], text, self.sources.forms
        ):
            return None
        candidate = self.candidates.offer(entry, text, relation, {}, vouched)
        if candidate:
            candidate.score = max(candidate.score, score)
            if entry not in self.sources.entries:
                self.added.add(entry)
            self._note(entry, candidate)
        return candidate

    def _is_barred(self, entry: Entry) -> bool:
        """A blocked word is never printed, but a doctor's term for a part may be an answer."""
        if not is_offensive(entry[0]):
            return False
        senses = self.sources.wordnet.senses_of.get(entry, ())
        return not any(is_anatomical(each) and each.words[0] == entry[0] for each in senses)

    def _note(self, entry: Entry, only: Candidate | None = None) -> None:
        forms, (_, pos) = self.sources.forms, entry
        found = [only] if only else self.cues(entry)
        for form, inflection in self.forms_of(entry):
            for each in found:
                text = forms.inflect(each.text, pos, inflection)
                # Whether people say "more" of an adjective is only known at run time.
                if text and not (pos == "adj" and inflection and " " in text):
                    seldom = self.is_seldom(form, *entry, inflection)
                    score = each.score * (SELDOM_FACTOR if seldom else 1)
                    self._best[key_of(form)] = max(self._best[key_of(form)], score)
                    break

    def is_seldom(self, form: str, base: str, pos: str, inflection: str) -> bool:
        if not inflection or (form in self.reference.grid_entries and zipf(base) < _RARE_ZIPF):
            return False
        if (base, pos) in self.sources.entries:
            return self.sources.forms.is_seldom(form, base, pos, inflection)
        return form.isalpha() and form not in self.reference.grid_entries

    def readings(self) -> Iterator[tuple[str, Entry, str]]:
        """Each form with its entry and inflection; those of one form come likeliest first."""
        for form, readings in self.sources.forms.readings.items():
            for base, pos, inflection in sorted(readings, key=lambda each: -readings[each]):
                yield form, (base, pos), inflection
        for entry in sorted(self.added):
            yield from ((form, entry, inflection) for form, inflection in self.forms_of(entry))

    def entries_by_letters(self) -> set[tuple[Entry, ...]]:
        found = defaultdict(set)
        for form, entry, _ in self.readings():
            found[letters_of(form)].add(entry)
        return {tuple(sorted(entries)) for entries in found.values()}

    def irregular(self) -> dict[str, str]:
        """The table of irregular forms. What is added never changes a word of the main lexicon."""
        added = {
            key: forms
            for key, forms in Forms(self.sources.wordnet, self.added).irregular().items()
            if tuple(key.split()) not in self.sources.entries
        }
        return added | self.sources.forms.irregular()

    def roots(self) -> dict[str, str]:
        """Rows for the table of roots, which lead from each added form to its base."""
        return {
            form.lower(): f"{word.lower()}\t"
            for word, pos in sorted(self.added)
            for form, _ in self.forms_of((word, pos))
            if form != word and form.isalpha() and form.isascii()
        }
