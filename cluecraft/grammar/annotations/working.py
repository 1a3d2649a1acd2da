"""Every rubric that an annotation's items could mean, with the letters that each gives."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations, islice, product

from cluecraft.core.letters import difference
from cluecraft.core.values import Node
from cluecraft.devices import devices, with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.annotations.blanks import blanks, filled
from cluecraft.grammar.annotations.operators import INFIX, POSTFIX, PREFIX, Operator
from cluecraft.grammar.annotations.terms import Item, Term
from cluecraft.grammar.indicators import entries_for
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.sounds import sound_alike
from lexicon.spelling import letters_of

# A piece with letters in brackets. Which device drops them is for the clue's words to say.
TRIMMED = "trimmed"

_EXCHANGE = "exchange"  # "NEW for OLD", which has yet to meet its whole.
_MOST_RUBRICS = 600
# A real annotation takes a few hundred steps, and no part is many times as long as its answer.
_MOST_STEPS = 50_000
_LONGEST, _SPARE = 2, 12
_ANY_JOINT = (
    ("charade", "then"),
    ("container", "holds"),
    ("container", "inside"),
    ("charade", "after"),
    ("deletion", "loses"),
    ("deletion", "leaves"),
)
_RIGHT_COMES_FIRST = ("after", "inside", "leaves", "replaces")

Items = tuple[Item, ...]


class Working:
    def __init__(self, answer: str, vocabulary: Vocabulary) -> None:
        self._answer, self._vocabulary = answer, vocabulary
        self._found: dict[tuple[Items, str, bool], list[Node]] = {}
        self._blanks_used = 0
        self._steps_left = _MOST_STEPS
        self.failures: list[str] = []  # The steps that gave nothing, innermost first.

    @property
    def gave_up(self) -> bool:
        return self._steps_left < 0

    def rubrics(self, items: Items, cue: str = "", loose: bool = False) -> list[Node]:
        """`cue` is a group's. If `loose`, pieces side by side may be joined in any way."""
        key = items, cue, loose
        if key not in self._found:
            found = islice(self._rubrics(items, cue, loose), _MOST_RUBRICS)
            self._found[key] = list(dict.fromkeys(found))
        return self._found[key]

    def _rubrics(self, items: Items, cue: str, loose: bool) -> Iterator[Node]:
        first, last = (items[0], items[-1]) if items else (None, None)
        if len(items) == 1 and isinstance(first, Term):
            cue = first.cue or cue
            yield from self.rubrics(first.group, cue) if first.group else [_piece(first.word, cue)]
        for operator, rest, place in ((last, items[:-1], POSTFIX), (first, items[1:], PREFIX)):
            if isinstance(operator, Operator) and operator.place == INFIX:
                if not operator.device or operator.text.isalpha():  # "In NAVE is I".
                    yield from self.rubrics(rest, cue, loose=True)
            elif isinstance(operator, Operator) and operator.place == place:
                yield from self._applied(operator, rest, cue, loose)
        for at in range(1, len(items)):
            left, item = items[:at], items[at]
            if _is_infix(left[-1]) or _is_infix(first) or _is_infix(last):
                continue
            joint = item if _is_infix(item) else None
            right = items[at + bool(joint) :]
            sides = self.rubrics(left, cue, loose), self.rubrics(right, cue, loose)
            for device, action in self._meanings(joint, loose):
                for pair in product(*sides):
                    self._steps_left -= 1
                    if self.gave_up:
                        return
                    yield from self._joined(device, action, *pair)

    def _meanings(self, joint: Item | None, loose: bool) -> Sequence[tuple[str, str | None]]:
        if not isinstance(joint, Operator) or (loose and joint.device in with_trait(Trait.JOINS)):
            return _ANY_JOINT if loose else _ANY_JOINT[:1]
        if joint.text == "without":  # It once meant "outside".
            return [("deletion", "loses"), ("container", "holds")]
        if joint.device:
            return [(joint.device, joint.action)]
        entries = entries_for(self._vocabulary, tuple(joint.text.split()))
        listed = [(each.device, each.action) for each in entries if each.side == "between"]
        return list(dict.fromkeys(listed)) if listed and not loose else _ANY_JOINT

    def _joined(self, device: str, action: str | None, left: Node, right: Node) -> Iterator[Node]:
        parts = (right, left) if action in _RIGHT_COMES_FIRST else (left, right)
        if _EXCHANGE in (left.device, right.device):
            whole, exchange = (right, left) if left.device == _EXCHANGE else (left, right)
            if whole.device != _EXCHANGE:
                yield from self._made("substitution", None, (whole, *exchange.parts))
        elif device == "substitution":
            yield Node(_EXCHANGE, "", parts)
        elif device == "source":
            if left.device == TRIMMED and (source := filled(right, left.parts[0].letters)):
                yield replace(left, parts=(source,))
            else:
                yield from self._less(right, left)
        elif device == "deletion":
            yield from self._less(*parts)
        elif device in with_trait(Trait.JOINS):
            yield Node(device, parts[0].letters + parts[1].letters, side_by_side(*parts))
        else:
            yield from self._made(device, None, parts)

    def _less(self, whole: Node, removed: Node) -> Iterator[Node]:
        """Letters may leave anagram fodder from anywhere."""
        lost = "".join(leaf.letters for leaf in removed.leaves())
        if removed.device in with_trait(Trait.SHUFFLES):
            removed = replace(removed, letters=lost)
        if whole.device in with_trait(Trait.SHUFFLES):
            kept = whole.letters[: -len(removed.letters)]
            whole = replace(whole, letters=kept + removed.letters)
            yield Node("deletion", kept, (whole, removed))
            return
        made = list(self._made("deletion", None, (whole, removed)))
        left = whole.letters
        for letter in removed.letters:
            left = left.replace(letter, "", 1)
        if not made and len(left) + len(removed.letters) == len(whole.letters):
            made.append(Node("deletion", left, (whole, removed)))
        yield from made

    def _applied(self, operator: Operator, items: Items, cue: str, loose: bool) -> Iterator[Node]:
        device, action = operator.device, operator.action
        if not operator.text[0].isalpha() and any(map(_is_infix, items)):
            return  # A sign binds more tightly than any word.
        for part in self.rubrics(items, cue, loose):
            if part.device == _EXCHANGE:
                continue
            if device == part.device and device in with_trait(Trait.SHUFFLES):
                yield part  # A second shuffle adds nothing.
            elif device in with_trait(Trait.SHUFFLES):
                yield Node(device, self._blanks(len(part.letters)), side_by_side(part))
            elif device in with_trait(Trait.SOUNDS):
                yield from self._heard(device, part)
            elif devices()[device].takes_fodder or device in with_trait(Trait.TRIMS):
                yield from self._picked(device, action, part)
            elif action == "moved" and len(side_by_side(part)) == 2:
                yield from self._made(device, action, part.parts)
            else:
                yield from self._made(device, action, (part,))

    def _made(self, device: str, action: str | None, parts: tuple[Node, ...]) -> Iterator[Node]:
        texts = [part.letters for part in parts]
        self._steps_left -= sum(map(len, texts))
        if self.gave_up or len(texts[0]) > _LONGEST * len(self._answer) + _SPARE:
            return iter(())
        results = list(devices()[device].results(action, texts, self._vocabulary.accent))
        if not results and device in ("deletion", "substitution") and "".join(texts).isascii():
            self.failures.append(f"{texts[1]} is not in {texts[0]}")
        return (Node(device, letters, parts, action) for letters in results)

    def _heard(self, device: str, part: Node) -> Iterator[Node]:
        accent, said = self._vocabulary.accent, part.letters
        if device == "spoonerism":
            true = devices()[device].spells(self._answer, None, [said], accent)
            found = [self._answer] if true else []
        else:
            runs = self._runs() if len(said) <= _LONGEST * len(self._answer) + _SPARE else ()
            # A word that holds another piece, or is turned round, is no run of the answer.
            words = devices()[device].results(None, [said], accent) if runs else ()
            usable = (word for word in words if not difference(word, self._answer)[0])
            found = [
                run for run in dict.fromkeys((*runs, *usable)) if sound_alike(said, run, accent)
            ]
        if not found:
            verb = "is no Spoonerism of" if device == "spoonerism" else "sounds like no part of"
            self.failures.append(f"{said} {verb} {self._answer}")
        return (Node(device, letters, (part,)) for letters in found)

    def _picked(self, name: str, action: str | None, part: Node) -> Iterator[Node]:
        """Where the words of an operator pick the letters that brackets would show."""
        if any(node.device == TRIMMED for _, node in part.walk()):
            yield part
            return
        device, answer = devices()[name], self._answer
        words = " ".join(leaf.letters for leaf in side_by_side(part))
        if device.lists_results:
            actions = [action] if action else device.actions
            texts = [words if device.reads_words else part.letters]
            made = [letters for each in actions for letters in device.results(each, texts, "")]
        else:
            made = [letters for letters in (answer, answer[::-1]) if letters in part.letters]
        if not made:
            self.failures.append(f"{answer} is not in {words}")
        yield from (Node(TRIMMED, letters, (part,)) for letters in made)

    def _runs(self) -> list[str]:
        places = combinations(range(len(self._answer) + 1), 2)
        return list(dict.fromkeys(self._answer[start:end] for start, end in places))

    def _blanks(self, count: int) -> str:
        self._blanks_used += count
        return blanks(self._blanks_used - count, count)


def side_by_side(*nodes: Node) -> tuple[Node, ...]:
    """The nodes, with any charade among them broken into its parts."""
    joins = with_trait(Trait.JOINS)
    return tuple(part for n in nodes for part in (n.parts if n.device in joins else [n]))


def _is_infix(item: Item | None) -> bool:
    return isinstance(item, Operator) and item.place == INFIX


def _piece(word: str, cue: str) -> Node:
    """Whether a piece is a synonym, an abbreviation or printed is for the clue's words to say."""
    whole = Node("synonym", letters_of(word), cue=cue or None)
    if "[" not in word:
        return whole
    # "T(time)" may be T with its cue, and so the dropped letters are kept as a possible one.
    dropped = " ".join(re.findall(r"\[([^\]]*)\]", word))
    return Node(TRIMMED, letters_of(re.sub(r"\[[^\]]*\]", "", word)), (whole,), cue=dropped)
