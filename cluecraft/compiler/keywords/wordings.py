"""The ways to fill a slot."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from math import log
from typing import NamedTuple

from cluecraft.compiler.request import content_words
from cluecraft.core.values import Node, Path
from lexicon.cues.lookup import Cue
from lexicon.morphology.lemmas import lemma
from lexicon.spelling import letters_of

KEYWORD_ROLES = ("definition", "cue", "fodder")
QUERY = "?"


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
    form: str = ""  # An indicator's, as in its table.
    place: int = 0  # Its place in the list of cues for its letters.
    showing: int = 0  # For fodder, how many letters of the answer it prints in a row.


@dataclass(frozen=True, eq=False)
class Pool:
    """The wordings for a slot. `role` is definition, cue, fodder, indicator, link or mark."""

    role: str
    wordings: tuple[Wording, ...]


def filled(node: Node, wordings: Mapping[Path, Wording], path: Path = ()) -> Node:
    """The rubric with a wording in each leaf."""
    if node.parts:
        parts = (filled(part, wordings, (*path, index)) for index, part in enumerate(node.parts))
        return replace(node, parts=tuple(parts))
    wording = wordings[path]
    letters = letters_of(wording.text) if wording.device == "literal" else node.letters
    return Node(
        wording.device, letters, cue=wording.text, indicator=wording.marker.strip(QUERY) or None
    )


@lru_cache(maxsize=1 << 15)
def carrying_words(text: str) -> tuple[str, ...]:
    return tuple(content_words(text)[-2:])


def ends_in_plural(text: str) -> bool:
    last = text.rpartition(" ")[2].lower()
    return last.endswith(("s", "men")) and last.isalpha() and lemma(last) != last


def from_cue(cue: Cue, place: int) -> Wording:
    device = cue.relation if cue.relation in ("abbreviation", "literal") else "synonym"
    words = (cue.head,) if cue.head else ()
    number = "plural noun" if cue.inflection == "s" or ends_in_plural(cue.text) else ""
    return Wording(cue.text, -log(cue.score), words, device, number=number, cue=cue, place=place)


def own_words(text: str) -> Wording:
    return Wording(text, 0.0, carrying_words(text), "synonym")
