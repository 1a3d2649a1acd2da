"""What the devices that act on printed words share."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate

from cluecraft.core.values import Node
from cluecraft.devices.base import Device, Fodder, Search, Way
from lexicon.spelling import letters_of, words_of

# Apt fodder goes first among its kind, but must not crowd out the other devices.
_BONUS_SHARE = 0.2


def literal(text: str) -> Node:
    return Node("literal", letters_of(text), cue=text)


def marked(text: str, kept: Iterable[int]) -> str:
    """Kept letters in capitals and the rest in brackets: "[ma]N EAT[ing]"."""
    keep, index, notation = set(kept), 0, ""
    for word in text.split():
        for letter in letters_of(word):
            notation += letter if index in keep else f"[{letter.lower()}]"
            index += 1
        notation += " "
    return notation.replace("][", "").strip()


def fodder_text(part: Node) -> str:
    """The words whose letters a device takes: as printed, or what a cue stands for."""
    return (part.cue or "") if part.device == "literal" else part.letters


def word_ends(text: str) -> list[int]:
    """Where each word ends among the letters of `text`."""
    return list(accumulate(map(len, words_of(text))))


class FodderDevice(Device):
    """A device with one literal part, which many different words could fill."""

    takes_fodder = True

    def candidates(self, letters: str, action: str | None, search: Search) -> Iterable[Fodder]:
        """Words that would yield `letters`, best first."""
        raise NotImplementedError

    def _usable(self, letters: str, action: str | None, search: Search) -> Iterator[Fodder]:
        key = (self.name, letters, action)
        found = search.once(key, lambda: list(self.candidates(letters, action, search)))
        return (fodder for fodder in found if not search.gives_away(fodder.text))

    def fodder(self, node: Node, search: Search) -> Sequence[Fodder]:
        if [part.device for part in node.parts] != ["literal"]:
            return ()
        return list(self._usable(node.letters, node.action, search))

    def find(self, letters: str, search: Search, whole: bool) -> Iterator[Way]:
        for action in self.actions:
            for cost, text in self._usable(letters, action, search):
                yield (
                    max(cost, cost * _BONUS_SHARE),
                    Node(self.name, letters, (literal(text),), action),
                )
                # One example stands for a part; the writer widens it again through `fodder`.
                if not whole:
                    break
