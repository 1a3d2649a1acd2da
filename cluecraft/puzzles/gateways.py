"""A gateway: an answer, such as RIVER at 12, whose number defines other answers."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from cluecraft.core.errors import InputError
from cluecraft.puzzles.cross_references import Names, Swap, swapped
from cluecraft.puzzles.entries import Entry
from cluecraft.puzzles.grid import Light
from cluecraft.puzzles.notation import REFERENCE, references
from cluecraft.render.listings import Clues
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.morphology.roots import share_root
from lexicon.spelling import letters_of

_SOUNDED_ARTICLE = re.compile(r"\ban? $", re.IGNORECASE)  # It would give the word's sound away.


class Gateway(NamedTuple):
    """How one answer is defined: in words that hold the gateway's `word`, printed as `number`."""

    definition: str
    word: str
    number: str

    def numbered(self, clues: Clues) -> Clues:
        found = []
        for clue in clues:
            at = _whole(self.word).search(clue.text, *clue.definition_span)
            if at and not _SOUNDED_ARTICLE.search(clue.text[: at.start()]):
                found.append(swapped(clue, [Swap(*at.span(), self.number)]))
        return replace(clues, clues=tuple(found))


def gateways_of(
    typed: Iterable[str], entries: Sequence[Entry], names: Names, vocabulary: Vocabulary
) -> dict[Entry, Gateway]:
    """The answers that gateways define. Each is typed as "12a", "river" or "river=3d,ouse"."""
    defined: dict[Entry, Gateway] = {}
    for each in typed:
        name, _, listed = each.partition("=")
        gateway = _entry_named(name, entries)
        light = gateway.placing.lights[0] if gateway.placing.lights else Light("", None)
        light = min({light, Light(light.number, None)} & names.keys(), key=str, default=light)
        if light not in names:
            raise InputError(f"the gateway {gateway.answer} has no number of its own to go by")
        word = names[light]
        members = [_entry_named(name, entries) for name in listed.split(",") if name.strip()]
        if alike := [entry.answer for entry in members if share_root(entry.answer.lower(), word)]:
            raise InputError(f"{gateway.answer} cannot define {alike[0]}: they share a root")
        found = {
            entry: Gateway(definition, word, str(light))
            for entry in members or entries
            if (definition := _definition(entry, word, vocabulary) or (members and word))
        }
        if not found:
            raise InputError(
                f"no answer is known to be defined by {word!r}; name those that are, as in "
                f"--gateway '{name.strip()}=3d,5a'"
            )
        defined = found | defined
    return defined


def _entry_named(name: str, entries: Sequence[Entry]) -> Entry:
    name = name.strip()
    answered = [entry for entry in entries if entry.answer]
    if re.fullmatch(REFERENCE, name, re.IGNORECASE):
        [wanted] = references(name)
        found = [
            entry
            for entry in answered
            for light in entry.placing.lights[:1]
            if wanted in (light, Light(light.number, None))
        ]
    else:
        found = [entry for entry in answered if letters_of(entry.answer) == letters_of(name)]
    if not found:
        raise InputError(f"--gateway names {name[:40]!r}, and the puzzle has no such answer")
    if found[1:]:
        raise InputError(f"--gateway {name} may be {found[0].label} or {found[1].label}; say which")
    return found[0]


def _definition(entry: Entry, word: str, vocabulary: Vocabulary) -> str | None:
    """The word alone if it will do, else the best cue that holds it: "Yorkshire river"."""
    cues = vocabulary.cues(letters_of(entry.answer)) if entry.answer else []
    texts = [cue.text for cue in cues if not cue.example and _whole(word).search(cue.text)]
    return min(texts, key=lambda text: text.lower() != word.lower(), default=None)


def _whole(word: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![\w-]){re.escape(word)}(?![\w-])", re.IGNORECASE)
