"""The setter's fodder, in place of the search's."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.notation import Notation
from cluecraft.core.values import Node
from cluecraft.devices import devices
from cluecraft.devices.printed import literal
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of, words_of


def refiller(request: Request, notation: Notation) -> Callable[[Node], Node]:
    """A function that puts the notation's fodder in a rubric, where it gives the same letters."""
    texts = notation.printed or [spelt(run, request.vocabulary) for run in notation.runs()]
    fodders = [literal(text) for text in texts if not request.gives_away(text)]

    @cache
    def refilled(node: Node) -> Node:
        if [part.device for part in node.parts] != ["literal"]:
            return replace(node, parts=tuple(map(refilled, node.parts)))
        options = (replace(node, parts=(fodder,)) for fodder in fodders)
        return next((o for o in options if _is_true(o, request) and notation.holds(o)), node)

    return refilled


def spelt(typed: str, vocabulary: Vocabulary) -> str:
    """Words typed in one case take the lexicon's capitals and marks; other words stay as typed."""
    if not (typed.isupper() or typed.islower()):
        return typed
    for known in vocabulary.spellings(letters_of(typed)):
        if known.lower() == typed.lower():
            return known
    if " " in typed:
        return " ".join(spelt(word, vocabulary) for word in typed.split())
    solid = (known for known in vocabulary.spellings(typed.upper()) if " " not in known)
    return next(solid, typed.lower()) if typed.isalpha() else typed.lower()


def _is_true(node: Node, request: Request) -> bool:
    device, [fodder] = devices()[node.device], node.parts
    text = " ".join(words_of(fodder.cue or "")) if device.reads_words else fodder.letters
    return device.spells(node.letters, node.action, [text], request.vocabulary.accent)
