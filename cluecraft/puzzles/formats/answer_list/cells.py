"""What one cell of a list of answers may be."""

import re

from cluecraft.puzzles.notation import ENUMERATION, REFERENCE, split_enumeration
from lexicon.morphology.words import spellings
from lexicon.spelling import letters_of

LABEL = re.compile(rf"({REFERENCE}(?: ?[,/&] ?{REFERENCE})*)[.):]?(?:\s+|$)", re.IGNORECASE)
DIRECTION = re.compile(r"(?:across|down|ac|dn|a|d)\.?", re.IGNORECASE)
# A spreadsheet takes (5) for minus five, and an apostrophe stops it.
_COUNT = re.compile(
    rf"'?(?:[-−](\d\d?)|(\d\d?)\.0+|[(\[]? ?({ENUMERATION}) ?[)\]]?)", re.IGNORECASE
)
_FIGURES = re.compile(r"[-−+]?\d[\d.,/: %-]*")
_WORDPLAY = re.compile(r"[A-Z]{2}.*[*+<(\[\"]|[*+<(\[\"].*[A-Z]{2}|[A-Z] \+ [A-Z]")
# The first that fits names the column: "Clue number" is a number, and "Answer length" a count.
_HEADINGS = {
    "number": {"number", "num", "no", "nr", "#", "label"},
    "direction": {"direction", "dir", "orientation"},
    "enumeration": {"enumeration", "enum"},
    "length": {"length", "len", "letter"},
    "annotation": {"annotation", "explanation", "anno", "parse", "wordplay"},
    "definition": {"definition"},
    "other": {"note", "score", "comment", "type", "setter", "status", "theme"},
    "clue": {"clue"},
    "answer": {"answer", "word", "entry", "entrie", "solution"},
}
_HEADING_WORDS = {
    "text",
    "my",
    "the",
    "grid",
    "cryptic",
    "final",
    "full",
    "or",
    "phrase",
    "s",
}.union(*_HEADINGS.values())


def role_headed(cell: str) -> str:
    """What a column with this heading holds, or "" if the cell is no known heading."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", cell).lower()
    words = {word.removesuffix("s") or word for word in re.findall(r"[^\W_]+|#", spaced)}
    if not words <= _HEADING_WORDS:
        return ""
    return next((role for role, names in _HEADINGS.items() if words & names), "")


def split_label(cell: str) -> tuple[str, str]:
    """The number before an answer, and the answer. In "4 DOWN PAYMENT" the number is 4 alone."""
    number, _, rest = cell.partition(" ")
    words = split_enumeration(rest)[0]
    known = spellings(letters_of(words)) if DIRECTION.match(words) else ()
    is_whole = words.lower() in map(str.lower, known) and (words.isupper() or words[1:].islower())
    found = LABEL.fullmatch(number) if is_whole else LABEL.match(cell)
    return (found[1], cell[found.end() :].strip()) if found else ("", cell)


def enumeration_in(cell: str) -> str | None:
    found = _COUNT.fullmatch(cell)
    return found and (found[1] or found[2] or found[3])


def is_figure(cell: str) -> bool:
    """A score, count or clue number, which no answer and no clue is."""
    counts = any(map(str.isdigit, cell)) and enumeration_in(cell)
    return bool(counts or _FIGURES.fullmatch(cell) or LABEL.fullmatch(cell))


def looks_like_wordplay(cell: str) -> bool:
    return bool(_WORDPLAY.search(cell))


def case_of(cell: str) -> str:
    text = "".join(filter(str.isalpha, LABEL.sub("", cell, 1)))
    return "upper" if text.isupper() else "title" if text[:1].isupper() else "lower"
