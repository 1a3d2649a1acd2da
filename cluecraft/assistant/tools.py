"""The MCP tools. A docstring here is what the model reads, and a result is a few plain lines."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from cluecraft.assistant.commission import Commission
from cluecraft.assistant.offers import Offer
from cluecraft.assistant.proving import prove
from cluecraft.context import Context
from cluecraft.core.values import Pair
from cluecraft.render.listings import Clues, Cues, Indicators, KeywordSets, Matches, Rubrics

Answer = Annotated[str, Field(description="The word or phrase to clue.")]
Limit = Annotated[int, Field(ge=1, le=100, description="Most results.")]
Theme = Annotated[str | None, Field(description="Favour words that suit this subject: 'sailing'.")]
Definition = Annotated[str | None, Field(description="Use this definition.")]
Direction = Literal["across", "down"] | None
Devices = Annotated[
    list[str] | None,
    Field(description="Use only these: charade, container, anagram, reversal, hidden, deletion..."),
]
Rubric = Annotated[
    str | None, Field(description="Use this wordplay: 'URN in DIAL', or with a gap, 'TEA in ?'.")
]


class Library(NamedTuple):
    """The commands, from the floor above, with the settings already chosen."""

    context: Callable[[], Context]
    rubrics: Callable[..., Rubrics]
    keywords: Callable[..., KeywordSets]
    generate: Callable[..., Clues]
    cues: Callable[..., Cues]
    indicators: Callable[..., Indicators]
    find: Callable[..., Matches]
    score: Callable[..., Any]
    related: Callable[..., Any]
    check: Callable[..., Any]


NAMES = Library._fields[1:]


class Tools:
    def __init__(self, library: Library) -> None:
        self._library = library

    def rubrics(
        self, answer: Answer, limit: Limit = 20, devices: Devices = None, rubric: Rubric = None
    ) -> str:
        """True ways to spell an answer by wordplay, best first, as letters with no cues. Start here
        rather than work out anagrams or splits yourself; then ask `cues` about the pieces."""
        found = self._library.rubrics(answer, limit, devices=devices, rubric=rubric)
        return _lines(_title(found), found.note, *map(str, found))

    def keywords(
        self,
        answer: Answer,
        limit: Limit = 10,
        definition: Definition = None,
        theme: Theme = None,
        devices: Devices = None,
        rubric: Rubric = None,
    ) -> str:
        """Ingredients for a clue: a definition, true wordplay and a cue for each piece, chosen so
        that the words suggest one picture. You add the indicators and write the surface."""
        found = self._library.keywords(
            answer, limit, definition=definition, theme=theme, devices=devices, rubric=rubric
        )
        rows = (_row(each.definition or "?", each.annotation, _pairs(each.pairs)) for each in found)
        return _lines(_title(found), found.note, "definition | parse | associated words", *rows)

    def generate(
        self,
        answer: Answer,
        limit: Limit = 8,
        definition: Definition = None,
        theme: Theme = None,
        devices: Devices = None,
        rubric: Rubric = None,
        direction: Direction = None,
    ) -> str:
        """Machine-written drafts. Their wordplay is true, but their surfaces are often stilted:
        take the ideas and write better. Anything that you change needs `check`."""
        found = self._library.generate(
            answer,
            limit,
            definition=definition,
            theme=theme,
            devices=devices,
            rubric=rubric,
            direction=direction,
        )
        rows = [_row(clue.text, clue.definition, clue.annotation) for clue in found]
        rows += [_row("?", "?", each.annotation) for each in found.wordplay]
        return _lines(_title(found), found.note, "clue | definition | parse", *rows)

    def cues(
        self,
        word: Annotated[str, Field(description="An answer, a piece or a letter.")],
        limit: Limit = 30,
        theme: Theme = None,
        reverse: Annotated[bool, Field(description="List what the word can stand for.")] = False,
    ) -> str:
        """Synonyms, definitions and abbreviations that fairly stand for a word or piece, best
        first. `check` knows all of these, and needs to take none on trust."""
        found = self._library.cues(word, limit, theme=theme, reverse=reverse)
        texts = (cue.text + " (needs 'say' or '?')" * (cue.relation == "example") for cue in found)
        return _lines(found.note, "; ".join(texts))

    def indicators(
        self,
        device: Annotated[
            str, Field(description="A device, perhaps with an action: 'anagram', 'deletion head'.")
        ],
        limit: Limit = 25,
        theme: Theme = None,
        direction: Direction = None,
    ) -> str:
        """Fair words to signal a device, grouped by action and by the side of their material that
        they stand on. Give your surface's subject as `theme` to get ones that hide in it."""
        found = self._library.indicators(device, limit, theme=theme, direction=direction)
        groups: dict[str, list[str]] = {}
        for each in found:
            only = f"{each.direction} clues only" if each.direction != "any" else None
            label = ", ".join(filter(None, (each.action, f"stands {each.side}", only)))
            groups.setdefault(label.replace("either", "either side"), []).append(each.text)
        return _lines(found.note, *(f"{name}: {'; '.join(each)}" for name, each in groups.items()))

    def find(
        self,
        pattern: Annotated[str | None, Field(description="? is a letter, * any run: c?t*")] = None,
        containing: Annotated[str | None, Field(description="A run of letters anywhere.")] = None,
        hidden: Annotated[str | None, Field(description="A run that touches neither end.")] = None,
        anagram: Annotated[str | None, Field(description="Just these letters, mixed.")] = None,
        limit: Limit = 30,
    ) -> str:
        """Words and set phrases by their letters, the most familiar first. Use it for fodder: a
        word that starts, ends or hides as you need. The conditions combine."""
        found = self._library.find(
            pattern, limit, containing=containing, hidden=hidden, anagram=anagram
        )
        return _lines(found.note, "; ".join(match.text for match in found))

    def score(
        self, word: str, others: Annotated[list[str], Field(min_length=1, max_length=100)]
    ) -> str:
        """How strongly a word goes with each of some others in real text. Use it to choose, among
        cues, those that belong in one picture."""
        found = self._library.score(word, *others)
        return _lines(*map(_scored, found if others[1:] else [found]))

    def related(self, word: str, limit: Limit = 30) -> str:
        """The words that most often go with a word: the furniture of its picture, not synonyms."""
        found = self._library.related(word, limit)
        return "; ".join(each.word for each in found) or f"nothing is known to go with {word!r}"

    def check(
        self,
        clue: str,
        answer: Answer,
        definition: Annotated[str | None, Field(description="As spelt in the clue.")] = None,
        parse: Annotated[
            str | None,
            Field(
                description="Letters in capitals, cues in brackets: 'URN (vase) in DIAL (mug)', "
                "'T (time) + ASK (question)', '(PANEL)*', 'REWARD< (prize)', '[s]ENTRY (guard)', "
                "'[fil]M AD[aptation]', 'sounds like RAIN (shower)', 'double definition'."
            ),
        ] = None,
        direction: Direction = None,
    ) -> str:
        """Prove a clue. Give the `definition` and `parse` of every clue that you write: the first
        line is then PROVED, or NOT PROVED with what to mend. Words "on trust" are unproved: judge
        them, and tell the user. Without a parse, it searches for how a clue works."""
        library = self._library
        checked = library.check(
            clue, answer, definition=definition, parse=parse, direction=direction
        )
        if not parse:
            return _lines(*(f"{label}: {text}" for label, text in checked.lines()))
        read = checked.readings[0].definition if checked.readings else ""
        commission = Commission(library.context(), answer, {"direction": direction})
        proved, faults, warnings = prove(commission, Offer(clue, definition or read, parse))
        if proved is None:
            errors = [f.message for f in checked.findings if f.severity == "error"]
            reasons = faults if definition or read else errors or faults
            return _lines("NOT PROVED", *(f"mend: {fault}" for fault in reasons))
        return _lines(
            f"PROVED ({checked.verdict}): {proved.definition} = {proved.annotation}",
            *(f"on trust: {claim}" for claim in proved.trusted),
            *(f"warning: {warning}" for warning in warnings),
        )


def _title(found: Rubrics | KeywordSets | Clues) -> str:
    return f"{found.answer} ({found.enumeration})"


def _lines(*lines: str | None) -> str:
    return "\n".join(filter(None, lines))


def _row(*cells: str) -> str:
    return " | ".join(filter(None, cells))


def _pairs(pairs: Iterable[Pair]) -> str:
    return ", ".join([f"{pair.word1}-{pair.word2}" for pair in pairs][:2])


def _scored(found: Any) -> str:
    if found.score is None:
        return f"{found.word2}: no score, as {' and '.join(found.missing)} is unknown"
    return f"{found.word2}: {found.score:.2f}" + " (associated)" * bool(found.passed)
