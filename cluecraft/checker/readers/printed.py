"""What the readers of devices that act on printed words share."""

from cluecraft.checker.parses import Parse
from cluecraft.checker.readers.base import is_known_cue
from cluecraft.checker.target import Target


def could_hold_answer(target: Target, part: Parse) -> bool:
    return is_known_cue(part) and len(part.letters) > len(target.letters)


def is_few_words(target: Target, part: Parse) -> bool:
    few = part.stretch.end - part.stretch.start <= len(target.letters) + 1
    return (few and part.device == "literal") or could_hold_answer(target, part)


def has_enough_letters(target: Target, letters: str, strays: int) -> bool:
    return len(letters) - strays >= len(target.letters) > 2
