"""Mines the tuning part of the published clues for the cues and pieces that setters use."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from cluecraft.build import published
from cluecraft.build.lexicon.candidates import Candidate, Candidates, Evidence
from cluecraft.build.lexicon.definition_ends import Clue, likely_definitions, words_in
from cluecraft.build.lexicon.gather import agreeing_bases
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.usage import Usage
from lexicon.grammar import FUNCTION_WORDS, head_position
from lexicon.spelling import letters_of

_LONGEST_CUE = 3  # words
_EXPLAINED = re.compile(r"(?<![\w\]})’'-])(?<![A-Z] )([A-Z]+) ?[(\[]([^()\[\]]+)[)\]]")
_LEAST_CHANCE = 0.35  # that an unknown word was the definition in at least one clue
_INFERRED_WEIGHT = 0.7  # some cues meet their piece by chance


def explained_pieces(row: published.Row) -> Iterator[tuple[str, str]]:
    """Each piece that a blogger names with a cue from the clue: URN (source of coffee)."""
    clue = f" {' '.join(words_in(row['clue'].lower()))} "
    for letters, note in _EXPLAINED.findall(row.get("wordplay", "")):
        cues = (" ".join(words_in(part.lower())) for part in re.split("[;,=:–]", note))
        cue = next((cue for cue in cues if cue and f" {cue} " in clue), None)
        if cue and letters_of(cue) != letters and letters != letters_of(row["answer"]):
            yield letters, cue


class _Miner:
    def __init__(self, sources: Sources, candidates: Candidates) -> None:
        self.sources, self.candidates = sources, candidates
        self.usage = Usage()
        self.known = cache(self._known)
        self._new: dict[tuple[str, str], Evidence] = defaultdict(lambda: defaultdict(float))

    def _known(self, letters: str) -> dict[str, list[Candidate]]:
        """The candidates for some letters, by their text as it would stand in a clue."""
        found = defaultdict(list)
        for form in self.sources.spellings.get(letters, ()):
            for base, pos, inflection in self.sources.forms.readings[form]:
                for candidate in self.candidates.of.get((base, pos), {}).values():
                    if text := self.sources.forms.inflect(candidate.text, pos, inflection):
                        found[text.lower()].append(candidate)
        return dict(found)

    def credit(self, letters: str, text: str, weight: float, how: str) -> None:
        known = self.known(letters)
        if text not in known:
            text = re.sub("^(an?|the|to|another) ", "", text)
        for candidate in known.get(text, ()):
            candidate.evidence["uses"] = candidate.evidence.get("uses", 0) + weight
        if text not in known and text not in FUNCTION_WORDS and text.count(" ") < _LONGEST_CUE:
            evidence = self._new[letters, text]
            evidence["uses"] += weight
            evidence[how] += weight
            evidence["mined"] += (1 - evidence["mined"]) * weight

    def inferred_pieces(self, clue: Clue) -> Iterator[tuple[str, str]]:
        """The pieces of the answer, of three letters or more, with a known cue in the clue."""
        answer, words = clue.answer, clue.words
        texts = {
            " ".join(words[at : at + length])
            for length in range(1, _LONGEST_CUE + 1)
            for at in range(len(words))
        }.difference(self.known(answer))
        size = len(answer)
        runs = {answer[a:b] for a in range(size) for b in range(a + 3, min(size, a + 9) + 1)}
        outers = {answer[:a] + answer[b:] for a in range(1, size) for b in range(a + 1, size)}
        pieces = runs | {run[::-1] for run in runs} | {each for each in outers if len(each) > 2}
        for piece in sorted(filter(self.sources.spellings.__contains__, pieces - {answer})):
            if cues := texts & self.known(piece).keys():
                yield piece, max(sorted(cues), key=len)

    def offer_new(self) -> None:
        for (letters, text), evidence in sorted(self._new.items()):
            bases = [
                found
                for form in self.sources.spellings.get(letters, ())
                for found in self._bases(form, text)
            ]
            if bases and evidence["mined"] >= _LEAST_CHANCE:
                chance, entry, cue = max(bases)
                back = self.candidates.get(cue, entry[1], entry[0])
                example = evidence["flagged"] > 0 or (back and back.relation == "broader")
                evidence = {**evidence, "agreement": chance}
                self.candidates.offer(entry, cue, "example" if example else "usage", evidence)

    def _bases(self, form: str, text: str) -> Iterator[tuple[float, tuple[str, str], str]]:
        """The ways to read `text` as a cue for `form`, with the same inflection taken from both."""
        readings = self.sources.forms.readings
        spellings = self.sources.spellings.get(letters_of(text), ())
        if spelt := next((each for each in spellings if each.lower() == text), None):
            yield from agreeing_bases(self.sources, form, spelt)
            if list(readings[form]) == [(form, "x", "")] and " " in form:
                yield 0.5, (form, "x"), spelt
        elif " " in text and FUNCTION_WORDS.isdisjoint((text.split()[0], text.split()[-1])):
            words = [w if w in readings else w.capitalize() for w in text.split()]
            for pos in ("n", "v") if all(word in readings for word in words) else ():
                at = head_position(words, pos)
                for chance, entry, base in agreeing_bases(self.sources, form, words[at]):
                    if (entry[1] == "v") == (pos == "v") and entry[1] in ("n", "name", "v"):
                        yield chance, entry, " ".join([*words[:at], base, *words[at + 1 :]])


def answers(clues: Path) -> set[str]:
    """The answers, in lower case, with their word breaks where these were published."""
    found = [*published.plain(clues, "tuning"), *_explained(clues)]
    return set({letters_of(row["answer"]): row["answer"].lower() for row in found}.values())


def _explained(clues: Path) -> list[published.Row]:
    names = ("blogged.tsv.xz", "annotated.tsv")
    return [row for name in names for row in published.explained(clues, name, "tuning")]


def mine(clues: Path, sources: Sources, candidates: Candidates) -> Usage:
    """Add the evidence of use to `candidates`, with the cues that only the clues know."""
    miner = _Miner(sources, candidates)
    usage = miner.usage
    # Of two copies of a clue, the better explained is kept.
    rows = {
        letters_of(row["clue"]): row
        for row in [*published.plain(clues, "tuning"), *_explained(clues)]
    }
    distinct = [Clue.of(row) for row in rows.values()]
    for row, clue in zip(rows.values(), distinct, strict=True):
        usage.answers[clue.answer] += 1
        usage.words.update(clue.words)
        named = dict(explained_pieces(row))
        for letters, cue in named.items():
            usage.explained_pieces[letters] += 1
            if len(letters) > 2 or cue in miner.known(letters):
                miner.credit(letters, cue, 1, "explained")
        for letters, cue in miner.inferred_pieces(clue):
            if letters not in named:
                usage.inferred_pieces[letters] += 1
                miner.credit(letters, cue, _INFERRED_WEIGHT, "inferred")
    for row in published.explained(clues, "pieces.tsv", "tuning"):
        usage.explained_pieces.update(row["pieces"].split())
    for clue, text, chance, flagged in likely_definitions(distinct, sources, miner.known):
        miner.credit(clue.answer, text, chance, "flagged" if flagged else "defined")
    miner.offer_new()
    return usage
