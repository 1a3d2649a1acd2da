"""Other rubrics that an annotation's rubric may stand for, since notation says less than a clue."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cluecraft.core.letters import difference
from cluecraft.core.values import Node
from cluecraft.devices import devices
from cluecraft.devices.anagram import Anagram
from cluecraft.devices.base import Trait
from cluecraft.devices.charade import Charade
from cluecraft.devices.deletion import Deletion
from cluecraft.devices.repetition import Repetition
from cluecraft.devices.shift import Shift
from cluecraft.grammar.annotations.working import TRIMMED


def joined(parts: Sequence[Node]) -> Node:
    letters = "".join(part.letters for part in parts)
    return Node(Charade.name, letters, tuple(parts)) if parts[1:] else parts[0]


def untrimmed(node: Node) -> Iterator[Node]:
    """The devices that could drop the letters that are in brackets: "[c]OUNT", "T[ime]"."""
    whole = node.parts[0]
    for name, device in devices().items():
        too_little_dropped = (
            Trait.HIDES in device.traits and len(whole.letters) < len(node.letters) + 2
        )
        if device.takes_fodder and Trait.SHUFFLES not in device.traits and not too_little_dropped:
            yield from (Node(name, node.letters, (whole,), action) for action in device.actions)
    for action in filter(None, Deletion.actions):
        yield Node(Deletion.name, node.letters, (whole,), action)
    yield from (Node(Deletion.name, node.letters, (whole, lost)) for lost in _lost(node))
    if not whole.parts and whole.letters.startswith(node.letters):
        yield Node("abbreviation", node.letters, cue=whole.letters.lower())
        yield from [Node("synonym", node.letters, cue=node.cue)] if node.cue else ()


def _lost(trimmed: Node) -> list[Node]:
    whole, size = trimmed.parts[0].letters, len(trimmed.parts[0].letters) - len(trimmed.letters)
    runs = [
        whole[at : at + size]
        for at in range(len(whole) - size + 1)
        if whole[:at] + whole[at + size :] == trimmed.letters
    ]
    scattered = (trimmed.cue or "").upper().replace(" ", "") or difference(whole, trimmed.letters)[
        0
    ]
    return [Node("synonym", run) for run in dict.fromkeys(runs or [scattered]) if run]


def merged(charade: Node) -> Iterator[Node]:
    """Words side by side as one piece: "FAIR LADY (blonde)", "[ma]N EAT[ing]"."""
    wholes = [part.parts[0] if part.device == TRIMMED else part for part in charade.parts]
    if any(whole.parts for whole in wholes) or {whole.cue for whole in wholes} - {
        None,
        wholes[-1].cue,
    }:
        return
    whole = replace(wholes[-1], letters="".join(each.letters for each in wholes))
    yield whole if whole.letters == charade.letters else Node(TRIMMED, charade.letters, (whole,))


def repeated(node: Node) -> Iterator[Node]:
    """Letters that come twice may have one cue: "CAN + CAN (prison)", "LL (two learners)"."""
    half = node.letters[: len(node.letters) // 2]
    if half * 2 == node.letters:
        halves = [part for part in node.parts if part.letters == half] or [
            Node("synonym", half, cue=node.cue)
        ]
        yield from (Node(Repetition.name, node.letters, (part,)) for part in halves)


def any_shift(node: Node) -> list[Node]:
    """Two letters that are swapped may be the ends, or the middle ones."""
    return (
        [replace(node, action=each) for each in Shift.actions]
        if node.device == Shift.name
        else [node]
    )


def subtracted_later(anagram: Node) -> Iterator[Node]:
    """Fodder may lose its letters as a whole, and before or after it is shuffled."""
    for at, part in enumerate(anagram.parts):
        if part.device == TRIMMED:
            losses = _lost(part)
        else:
            losses = list(part.parts[1:]) if part.device == Deletion.name else []
        for lost in losses:
            whole = part.parts[0]
            inner = whole.parts if whole.device == Charade.name else (whole,)
            fodder = (*anagram.parts[:at], *inner, *anagram.parts[at + 1 :])
            shuffled = Node(Anagram.name, anagram.letters + lost.letters, fodder)
            yield Node(Deletion.name, anagram.letters, (shuffled, lost))
            if anagram.parts[1:]:
                left = "".join(each.letters for each in anagram.parts)
                yield replace(anagram, parts=(Node(Deletion.name, left, (joined(fodder), lost)),))
