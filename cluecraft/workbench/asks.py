"""What the page may ask for, with the limit on each field. No field names a file."""

from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from cluecraft.core.values import Clue
from cluecraft.puzzles.editing.history import Writing

_MOST_CHARACTERS, _MOST_NODES = 1000, 100


def _within_limits(clue: Clue) -> Clue:
    if max(len(clue.text), len(clue.definition)) > _MOST_CHARACTERS:
        raise ValueError(f"a clue has at most {_MOST_CHARACTERS} characters")
    if sum(1 for _ in clue.rubric.walk()) > _MOST_NODES:
        raise ValueError(f"a rubric has at most {_MOST_NODES} nodes")
    return clue


Words = Annotated[str, Field(max_length=_MOST_CHARACTERS)]
Draft = Annotated[Clue, AfterValidator(_within_limits)]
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
    clue: Draft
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
    clues: Annotated[list[Draft], Field(max_length=200)]


class Paste(Ask):
    answers: Annotated[str, Field(max_length=100_000)]
    new_list: bool = False


class Export(Ask):
    kind: Literal["puzzle", "sheet", "csv"]
