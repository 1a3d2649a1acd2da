"""How large a puzzle file may be. Each limit is far above what a real puzzle needs."""

from cluecraft.core.errors import FileError

MAX_BYTES = 8 << 20
MAX_PUZ_BYTES = 1 << 20  # puzpy sums every byte in Python. A real file is a few kilobytes.
MAX_SIDE = 100
MAX_CLUES = 2_000
MAX_ROWS = 4_000  # Of a list of answers, with its headings and comments.
MAX_COLUMNS = 100
MAX_LINKED = 40
MAX_ANSWER_SQUARES = 200
MAX_CLUE_CHARACTERS = 4_000  # With markup and annotation.
MAX_LINES = 100_000
MAX_NESTING = 100
MAX_ELEMENTS = 100_000
MAX_ZIP_MEMBERS = 100


def within(count: int, limit: int, what: str) -> None:
    if count > limit:
        raise FileError(f"it is past the limit of {limit:,} {what}")
