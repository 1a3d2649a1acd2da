"""What the readers of devices that act on printed words share."""

from collections.abc import Iterator, Sequence

from cluecraft.checker.basics.parses import MENDED, Flaw, Mark, Parse
from cluecraft.checker.basics.target import Target
from cluecraft.checker.readers.base import (
    INDIRECT_COST,
    Outcome,
    Parts,
    Reader,
    is_known_cue,
    only_stands_for,
)
from lexicon.spelling import words_of


class FodderReader(Reader):
    """For a device that picks from printed letters. A cue in their place is a fault."""

    names_slips = True

    def outcomes(
        self, action: str | None, parts: Parts, marks: Sequence[Mark], target: Target
    ) -> Iterator[Outcome]:
        if cued := [part for part in parts if part.device != "literal"]:
            return self._indirect(action, parts, cued, target)
        return self._direct(action, parts, target)

    def proved(
        self, letters: str, action: str | None, parts: Parts, target: Target
    ) -> Outcome | None:
        if cued := [part for part in parts if part.device != "literal"]:
            flaw = Flaw("indirect-fodder", f"{only_stands_for(cued)}; fodder must be printed")
            true = super().proved(letters, action, parts, target)
            return Outcome(letters, INDIRECT_COST, flaw, MENDED) if true else None
        if not self.device.spells(letters, action, self._texts(parts), target.vocabulary.accent):
            return None
        return Outcome(letters)

    def _texts(self, parts: Parts) -> list[str]:
        if self.device.reads_words:
            return [" ".join(words_of(parts[0].text))]
        return [part.letters for part in parts]

    def has_spare_word(
        self, action: str | None, fodder: Parse, letters: str, target: Target
    ) -> bool:
        """Whether a word makes no difference to the letters, and so is idle rather than fodder."""
        return False

    def _direct(self, action: str | None, parts: Parts, target: Target) -> Iterator[Outcome]:
        by_word = self.device.reads_words
        for letters in self.made(action, self._texts(parts), target):
            # A letter or two may be selected only to be taken out of something else.
            useful = target.fits(letters) or (by_word and len(letters) < 3)
            if useful and not self.has_spare_word(action, parts[0], letters, target):
                yield Outcome(letters)

    def _indirect(
        self, action: str | None, parts: Parts, cued: Sequence[Parse], target: Target
    ) -> Iterator[Outcome]:
        answer, word = target.letters, parts[0].letters
        if not all(map(is_known_cue, cued)) or word.startswith(answer) or word.endswith(answer):
            return
        if answer in self.made(action, [part.letters for part in parts], target):
            flaw = Flaw("indirect-fodder", f"{only_stands_for(cued)}; fodder must be printed")
            yield Outcome(answer, INDIRECT_COST, flaw, MENDED)


def could_hold_answer(target: Target, part: Parse) -> bool:
    return is_known_cue(part) and len(part.letters) > len(target.letters)


def is_few_words(target: Target, part: Parse) -> bool:
    few = part.stretch.end - part.stretch.start <= len(target.letters) + 1
    return (few and part.device == "literal") or could_hold_answer(target, part)


def has_enough_letters(target: Target, letters: str, strays: int) -> bool:
    return len(letters) - strays >= len(target.letters) > 2
