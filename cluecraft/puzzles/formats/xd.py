""".xd: metadata, grid and clues as lines of text, with Puzzmo's bars and word breaks."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.base import Change, Document, Listed
from cluecraft.puzzles.formats.source import Edit, Line, Source, bounded
from cluecraft.puzzles.formats.styling import kept_styles, marked_up
from cluecraft.puzzles.grid import UNFILLED, Grid
from cluecraft.puzzles.limits import MAX_CLUES, within
from cluecraft.puzzles.notation import direction_named, lights_labelled, split_enumeration
from lexicon.spelling import letters_of

_SIGNS = re.compile(
    r"(?i)(?:^|[\r\n])[ \t]*+(?:## ++grid\b|[AD]\d++\. [^\r\n~]*+~ |[A-Z]++#[A-Z#]++\s)"
)
_HEADING = re.compile(r"\s*+##\s++(\S.*)")
_CLUE = re.compile(r"\s*([A-Za-z]?)(\d[\w,/&]*)\.(.*?)(?:\s~(?!.*\s~\s)(\s.*)?)?")
_ANNOTATION = re.compile(r"\s*(\w+)\s+\^anno\s*:(.*)", re.IGNORECASE)
_METADATA = re.compile(r"\s*\w+\s+\^")
_MARKUP = re.compile(r"\{([/*_~^=-])([^{}]*)\1\}")
_UNNAMED_SECTIONS = ("metadata", "grid", "clues")
_BLOCKS = "#_■＿"
# These would end the clue, break its line or open markup.
_INERT = str.maketrans("~\\{}", "-/()")


class Xd(Document):
    name = "xd"
    suffixes = (".xd",)

    @staticmethod
    def recognises(source: Source) -> bool:
        return bool(_SIGNS.search(source.text))

    def __init__(self, source: Source) -> None:
        super().__init__(source)
        self._sections = _sections(source.lines)
        fields = (line.text.partition(":") for line in self._sections["metadata"])
        self._metadata = {key.strip().lower(): value.strip() for key, _, value in fields}
        self.title = self._metadata.get("title", "")
        self.grid = self._grid()
        self._lines: list[tuple[Line, re.Match[str]]] = []
        self._annotations: dict[int, Line] = {}
        for line in self._sections["clues"]:
            if clue := _CLUE.fullmatch(bounded(line.text).rstrip()):
                self._lines.append((line, clue))
                within(len(self._lines), MAX_CLUES, "clues")
            elif _ANNOTATION.match(line.text):
                self._annotations[len(self._lines) - 1] = line
            elif not _METADATA.match(line.text):
                raise FileError(f"line {line.number} is not a clue like 'A1. Clue ~ ANSWER'")
        self.clues = [self._listed(index) for index in range(len(self._lines))]

    def _grid(self) -> Grid:
        rows = [line.text.strip() for line in self._sections["grid"]]
        if not rows:
            raise FileError("it has no grid; two blank lines or '## Grid' must come before it")
        grid = Grid(len(rows), max(map(len, rows)))
        for line, letters in zip(self._sections["grid"], rows, strict=True):
            if len(letters) != len(rows[0]):
                raise FileError(
                    f"line {line.number} has {len(letters)} squares, not {len(rows[0])}"
                )
        rebus = dict(re.findall(r"(\S)=([^\s,]+)", bounded(self._metadata.get("rebus", ""))))
        # A full stop is an unfilled square, but Puzzmo writes it for a block.
        blocks = _BLOCKS if "#" in "".join(rows) else _BLOCKS + "."
        for row, letters in enumerate(rows):
            for column, letter in enumerate(letters):
                if letter not in blocks:
                    grid.letters[row, column] = (
                        UNFILLED if letter in ".?" else rebus.get(letter, letter)
                    )
        _add_bars(grid, self._sections["design"])
        grid.number()
        return grid

    def _listed(self, index: int) -> Listed:
        group, label, text, answers = self._lines[index][1].groups("")
        split = self._metadata.get("splitcharacter") or "|"
        annotation = self._annotations.get(index)
        return Listed(
            lights_labelled(label, direction_named(group)),
            *split_enumeration(_unmarked(text)),
            answers.rpartition("//")[2].strip().replace(split, " "),
            annotation.text.partition(":")[2].strip() if annotation else "",
        )

    def written(self, changes: Sequence[Change]) -> bytes:
        edits: list[Edit] = []
        last: dict[str | None, list[str]] = defaultdict(list)
        for change in changes:
            if change.index is not None:
                edits += self._redrafted(change.index, change)
                continue
            name = f"{str(change.light.direction)[0].upper()}{change.light.number}"
            lines = [f"{name}. {_text(change)} ~ {letters_of(change.answer)}", _anno(name, change)]
            if (following := self.next_listed(change.light)) is None:
                last[change.light.direction] += lines
            else:
                edits.append(self.source.lines_before(self._lines[following][0], lines))
        return self.source.edited([*edits, *self._appended(last)])

    def _redrafted(self, index: int, change: Change) -> Iterator[Edit]:
        line, clue = self._lines[index]
        yield Edit(
            line.start + clue.start(3), line.start + clue.end(3), f" {_text(change, clue[3])}"
        )
        annotation = line.indent + _anno(clue[1] + change.light.number, change)
        if old := self._annotations.get(index):
            yield Edit(old.start, old.end, annotation)
        else:
            yield self.source.lines_after(line, [annotation])

    def _appended(self, lists: dict[str | None, list[str]]) -> Iterator[Edit]:
        """New clues that follow all those in their direction."""
        listed = self._sections["clues"]
        if not listed and lists:
            lines = [line for group in lists.values() for line in ("", *group)]
            named = [line for line in self.source.lines if _heading(line) == "clues"]
            is_headed = "grid" in map(_heading, self.source.lines)
            opening = [] if named else ["", "## Clues"] if is_headed else [""]
            yield self.source.lines_after((named or self._sections["grid"])[-1], opening + lines)
            return
        for direction, lines in lists.items():
            group = str(direction)[0].upper()
            same = [line for line in listed if line.text.lstrip().upper().startswith(group)]
            if same:
                yield self.source.lines_after(same[-1], lines)
            elif group == "A":
                yield self.source.lines_before(listed[0], [*lines, ""])
            else:
                yield self.source.lines_after(listed[-1], ["", *lines])


def _unmarked(text: str) -> str:
    while (inner := _MARKUP.sub(r"\2", text)) != text:
        text = inner
    return text.replace("\\", " ")


def _heading(line: Line) -> str | None:
    found = _HEADING.match(line.text)
    return found[1].strip(" \t#:").lower() if found else None


def _text(change: Change, old: str = "") -> str:
    styles = kept_styles(old, change, _MARKUP, _unmarked)
    text = marked_up(change.text, styles, lambda words: words.translate(_INERT))
    return f"{text} ({change.enumeration})"


def _anno(name: str, change: Change) -> str:
    return f"{name} ^Anno: {change.annotation.translate(_INERT)}"


def _sections(lines: Sequence[Line]) -> dict[str, list[Line]]:
    """Up to the first heading, sections come in a fixed order with two blank lines between."""
    sections = defaultdict(list)
    headed = False
    names = iter(("metadata",) if "grid" in map(_heading, lines) else _UNNAMED_SECTIONS)
    name, blanks, in_comment = "", 2, False
    for line in lines:
        text = line.text.strip()
        if in_comment or text.startswith("<!--"):
            in_comment = not text.endswith("-->")
        elif not text:
            blanks += 1
        elif (heading := _heading(line)) is not None:
            name, headed = heading, True
        else:
            if blanks >= 2 and not headed:
                name = next(names, "notes")
                if name == "metadata" and ":" not in text:
                    name = next(names, "notes")
                elif name == "notes" and re.match(r"[AD]\d+\. .* ~ ", text):
                    name = "clues"
            blanks = 0
            sections[name].append(line)
    return sections


def _add_bars(grid: Grid, design: Sequence[Line]) -> None:
    """A design is style rules for some marks, then a grid of those marks."""
    rules = re.sub("</?style>", "", "".join(line.text for line in design[: -grid.height]))
    sides: dict[str, set[str]] = defaultdict(set)
    for rule in rules.split("}"):
        marks, _, properties = rule.partition("{")
        barred = set(re.findall(r"bar-(left|right|top|bottom)\s*+:\s*+true", properties))
        for mark in marks.split(",") if barred else ():
            sides[mark.strip()] |= barred
    for row, line in enumerate(design[-grid.height :]):
        for column, mark in enumerate(line.text.strip()[: grid.width]):
            for side in sides[mark]:
                grid.add_bar((row, column), side)
