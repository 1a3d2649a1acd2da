"""Which cell of each row holds what: by the header, or else by what the cells look like."""

from collections.abc import Sequence
from typing import NamedTuple

from association.reading.table import Row
from cluecraft.core.likeness import ends_like_clue_for, is_clue_for, looks_like_answer
from cluecraft.puzzles.formats.answer_list.cells import (
    DIRECTION,
    LABEL,
    case_of,
    enumeration_in,
    is_figure,
    looks_like_wordplay,
    role_headed,
    split_label,
)
from cluecraft.puzzles.formats.answer_list.outline import ambiguous
from cluecraft.puzzles.notation import counts, is_placeholder, split_enumeration, total
from lexicon.spelling import letters_of


class Fields(NamedTuple):
    """A row, and the place of each thing in it. A place may be past its last cell."""

    row: Row
    places: dict[str, int]
    may_replace_clue: bool = True

    def cell(self, role: str) -> str:
        return _cell(self.row, self.places[role]) if role in self.places else ""

    @property
    def answer(self) -> str:
        """Without the number that may stand before it."""
        return split_label(self.cell("answer"))[1]

    @property
    def has_clue(self) -> bool:
        return not is_placeholder(split_enumeration(self.cell("clue"))[0], letters_of(self.answer))


def headed_places(header: Row, rows: Sequence[Row]) -> dict[str, int]:
    """A clue or annotation with no column gets a new one, past every cell of every row."""
    places: dict[str, int] = {}
    roles = [role_headed(cell) for cell in header.cells]
    for at, role in enumerate(roles):
        rivals = [cell for cell, other in zip(header.cells, roles, strict=True) if other == role]
        plain = [cell for cell in rivals if cell.lower().rstrip("s") == role]
        if role in ("answer", "clue") and len(plain or rivals) > 1:
            raise ambiguous(header, f"both {rivals[0]!r} and {rivals[1]!r} may head the {role}s")
        if role not in ("", "other") and header.cells[at] in (plain or rivals):
            places.setdefault(role, at)
    width = max(len(header.written), *(len(row.cells) for row in (header, *rows)))
    for at in (at for at in range(width) if at not in places.values() and "clue" not in places):
        if any(_ends_like_clue(row, at, places["answer"]) for row in rows):
            places["clue"] = at
    for added, role in enumerate(role for role in ("clue", "annotation") if role not in places):
        places[role] = width + added
    return places


def unheaded_fields(rows: Sequence[Row]) -> list[Fields]:
    """Numbers, directions and counts are known by sight; then come answer, clue and annotation."""
    width = max((len(row.cells) for row in rows), default=0)
    columns = [[cell for row in rows if (cell := _cell(row, at))] for at in range(width)]
    direction = next((at for at in range(width) if _is_direction(rows, at, columns[at])), None)
    figures = {at for at, cells in enumerate(columns) if cells and all(map(is_figure, cells))}
    fields = [_by_sight(row, direction, figures) for row in rows]
    fields = _with_counts(_answers_first(fields))
    return _with_room_for_annotations(_with_known_clues(fields), width)


def _cell(row: Row, at: int) -> str:
    return " ".join("".join(row.cells[at : at + 1]).split())


def _ends_like_clue(row: Row, at: int, answer: int) -> bool:
    text, typed = _cell(row, at), _cell(row, answer)
    return " " in split_enumeration(text)[0] and ends_like_clue_for(text, typed)


def _is_direction(rows: Sequence[Row], at: int, cells: Sequence[str]) -> bool:
    """Not so in "1, DOWN, Soft feathers (4)", where no other cell could be the answer."""
    if not cells or not all(map(DIRECTION.fullmatch, cells)):
        return False
    others = (
        [cell for place, cell in enumerate(row.cells) if place != at and not is_figure(cell)]
        for row in rows
        if _cell(row, at)
    )
    return any(looks_like_answer(LABEL.sub("", cell, 1)) for row in others for cell in row)


def _by_sight(row: Row, direction: int | None, figures: set[int]) -> Fields:
    places = {} if direction is None else {"direction": direction}
    wanted = ["answer", "clue", "annotation"]
    at = 0
    while wanted:
        cell = _cell(row, at)
        if at == direction:
            pass
        elif is_figure(cell) and len(row.filled) > 1 and not _is_numbered_answer(row, at):
            is_label = LABEL.fullmatch(cell) and ("answer" in wanted or cell[-1].isalpha())
            places.setdefault("number" if is_label else "figure", at)
        elif cell or (at not in figures and ("answer" not in wanted or at >= len(row.cells))):
            places[wanted.pop(0)] = at
        at += 1
    return Fields(row, places)


def _is_numbered_answer(row: Row, at: int) -> bool:
    """As "2 DOWN" is, where only a clue follows it."""
    is_word = at == 0 and DIRECTION.fullmatch(split_label(_cell(row, at))[1])
    return bool(is_word) and not any(map(looks_like_answer, row.cells[1:]))


def _answers_first(fields: list[Fields]) -> list[Fields]:
    """With the two exchanged, in a list that has each clue before its answer."""
    backward = [each for each in fields if each.cell("clue") and _is_backward(each)]
    if not backward:
        return fields
    clue, answer = (backward[0].places[role] for role in ("answer", "clue"))
    turned = []
    for each in fields:
        places = each.places | {"clue": clue, "answer": answer, "annotation": answer + 1}
        new = Fields(each.row, places)
        if not new.answer or _is_backward(new) or LABEL.match(new.cell("clue")):
            raise ambiguous(backward[0].row, "its clue seems to come before its answer")
        turned.append(new)
    return turned


def _is_backward(fields: Fields) -> bool:
    first, second = fields.answer, fields.cell("clue")
    if not (fields.has_clue and looks_like_answer(second)):
        return False
    if not looks_like_answer(first):
        return ends_like_clue_for(first, second) or second.isupper()
    return second.isupper() and not first.isupper()


def _with_counts(fields: list[Fields]) -> list[Fields]:
    """Figures after the answers are enumerations if most add up, and otherwise scores."""
    fits = [
        total(counts(enumeration_in(each.cell("figure"))) or "") == len(letters_of(each.answer))
        for each in fields
        if each.cell("figure")
    ]
    if 2 * sum(fits) < len(fits):
        return fields
    return [
        each._replace(places={**each.places, "length": each.places["figure"]})
        if "figure" in each.places
        else each
        for each in fields
    ]


def _with_known_clues(fields: list[Fields]) -> list[Fields]:
    """A cell that could as well be an answer is a clue only by its case, or by its column."""
    clued = [each for each in fields if each.has_clue]
    sure = {
        each.row.line
        for each in clued
        if is_clue_for(each.cell("clue"), each.answer) or not looks_like_answer(each.cell("clue"))
    }
    columns = {(e.row.separator, e.places["clue"]) for e in clued if e.row.line in sure}
    doubtful = set()
    for each in (each for each in clued if each.row.line not in sure):
        text = each.cell("clue")
        in_column = (each.row.separator, each.places["clue"]) in columns
        differs = case_of(text) != case_of(each.answer)
        if not (in_column or differs or ends_like_clue_for(text, each.answer)):
            raise ambiguous(each.row, f"{text[:40]!r} may be a clue or another answer")
        if not ((in_column and differs) or ends_like_clue_for(text, each.answer)):
            doubtful.add(each.row.line)
    return [each._replace(may_replace_clue=each.row.line not in doubtful) for each in fields]


def _with_room_for_annotations(fields: list[Fields], width: int) -> list[Fields]:
    """The column after the clues may be the setter's own; then annotations get a new one."""
    notes = [note for each in fields if (note := each.cell("annotation"))]
    is_ours = not notes or any(map(looks_like_wordplay, notes))
    moved = []
    for each in fields:
        note = each.cell("annotation")
        if split_enumeration(note)[1] and ends_like_clue_for(note, each.answer):
            raise ambiguous(each.row, f"the clue may be {note[:40]!r} or the cell before it")
        keeps = looks_like_wordplay(note) if note else is_ours
        place = each.places["annotation"] if keeps else max(width, each.places["annotation"])
        moved.append(each._replace(places={**each.places, "annotation": place}))
    return moved
