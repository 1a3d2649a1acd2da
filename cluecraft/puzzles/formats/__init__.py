"""The puzzle formats. To add one, subclass `Document` and list it here."""

from typing import NamedTuple

from cluecraft.puzzles.formats.answer_list import AnswerList
from cluecraft.puzzles.formats.base import Document
from cluecraft.puzzles.formats.crossfire import CrossFire
from cluecraft.puzzles.formats.exolve import Exolve
from cluecraft.puzzles.formats.guardian import Guardian
from cluecraft.puzzles.formats.ipuz import Ipuz
from cluecraft.puzzles.formats.jpz import Jpz, ZippedJpz
from cluecraft.puzzles.formats.puz import Puz
from cluecraft.puzzles.formats.xd import Xd

# The first to recognise the content reads it, so the binary formats lead.
FORMATS: tuple[type[Document], ...] = (
    ZippedJpz,
    Puz,
    Guardian,
    Ipuz,
    Jpz,
    CrossFire,
    Exolve,
    Xd,
    AnswerList,
)


class Unread(NamedTuple):
    """A kind of file that setters have and cluecraft cannot read, with what to do about it."""

    suffix: str
    first_bytes: bytes | None
    advice: str


UNREAD = (
    Unread(
        ".ccw",
        b"\xa5\x44\xef\x01",
        "it is in Crossword Compiler's closed .ccw format; export it as XML or ipuz",
    ),
    Unread(".qxw", b"#QXW", "it is in Qxw's own format; export it as Crossword Compiler XML"),
    Unread(".pdf", b"%PDF", "it is a PDF; export the puzzle as ipuz, XML or .puz"),
    Unread(".puz.txt", b"<ACROSS PUZZLE", "it is Across Lite text; save it as .puz"),
    Unread(".xlsx", None, "it is an Excel workbook; save it as CSV"),
    Unread(".docx", None, "it is a Word document; save it as plain text"),
    Unread(".rtf", b"{\\rtf", "it is rich text; save it as plain text"),
)
