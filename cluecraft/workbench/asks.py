"""What the page may ask for, with the limit on each field. No field names a file."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from cluecraft.core.values import Clue
from cluecraft.puzzles.editing.history import Writing

Words = Annotated[str, Field(max_length=1000)]
Direction = Literal["across", "down"] | None


class Ask(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Typed(Ask):
    text: Words = ""
    definition: Words = ""
    parse: Words = ""
    annotation: Words = ""

    def writing(self) -> Writing:
        return Writing(**self.model_dump())


class Check(Ask):
    answer: Words
    direction: Direction = None
    writing: Typed


class Pins(Ask):
    """What the setter has fixed, as typed. Commas part the words of a list."""

    definition: Words = ""
    rubric: Words = ""
    with_words: Words = ""
    without_words: Words = ""
    theme: Words = ""
    device: Words = ""


class Search(Ask):
    answer: Words
    direction: Direction = None
    pins: Pins = Pins()
    deep: bool = False
    background: bool = False  # Nobody is waiting for it yet.


class Reword(Ask):
    answer: Words
    direction: Direction = None
    clue: Clue
    span: int


class LookUp(Ask):
    """`query` is a device for indicators. `theme` is the words to suit."""

    kind: Literal["indicators", "cues", "stands-for", "pattern", "containing", "hidden", "anagram"]
    query: Words
    direction: Direction = None
    theme: Annotated[str, Field(max_length=2000)] = ""
    spare: int = 0
    take_away: int = 0


class OnEntry(Ask):
    """`puzzle` is the name that the overview gave, so that an old page cannot edit a new file."""

    puzzle: Words
    key: Words


class Review(OnEntry):
    writing: Typed


class Save(Review):
    base: int


class Repeats(OnEntry):
    clues: Annotated[list[Clue], Field(max_length=200)]


class Paste(Ask):
    answers: Annotated[str, Field(max_length=100_000)]
    new_list: bool = False


class Export(Ask):
    kind: Literal["puzzle", "sheet", "csv"]
