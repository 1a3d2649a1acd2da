"""One clue written into a puzzle, and read back to prove that nothing else has changed."""

from collections import Counter
from dataclasses import replace

from cluecraft.core.errors import FileError, InputError
from cluecraft.puzzles.entries import Entry, Puzzle, puzzle_in
from cluecraft.puzzles.notation import counts, split_enumeration, total
from cluecraft.puzzles.reading import parse_document
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of


def keyed(puzzle: Puzzle) -> dict[str, Entry]:
    """Each entry under a name that lasts while its place and letters do."""
    seen: Counter[str] = Counter()
    entries = {}
    for entry in puzzle.entries:
        lights = entry.placing.lights
        name = f"{entry.label if lights[0].number else ''}:{letters_of(entry.answer)}"
        seen[name] += 1
        entries[f"{name}:{seen[name]}"] = entry
    return entries


def stored(entry: Entry) -> str:
    """All that the file says of an entry's clue."""
    clue = entry.placing.clue
    return "\n".join((clue.text, clue.enumeration or "", clue.definition, clue.annotation))


def tidied(typed: str) -> str:
    """On one line, and without the control characters that no format can hold."""
    return " ".join("".join(c for c in typed if c.isprintable() or c.isspace()).split())


def text_and_enumeration(entry: Entry, typed: str) -> tuple[str, str]:
    """An enumeration at the end of what was typed sets the word breaks, if it adds up."""
    text, enumeration = split_enumeration(tidied(typed))
    lengths = counts(enumeration)
    fits = lengths is not None and total(lengths) == len(letters_of(entry.answer))
    return text, enumeration if enumeration and fits else entry.enumeration


def rewritten(
    puzzle: Puzzle, key: str, typed: str, definition: str, annotation: str, vocabulary: Vocabulary
) -> tuple[bytes, Puzzle]:
    """The file's new content, and the puzzle that it holds."""
    before = keyed(puzzle)
    text, enumeration = text_and_enumeration(before[key], typed)
    change = before[key].change(text, _place_of(definition, text), tidied(annotation))
    content = puzzle.document.written([replace(change, enumeration=enumeration, is_edit=True)])
    try:
        new = puzzle_in(parse_document(content, puzzle.document.source.suffix), vocabulary)
    except FileError as error:
        raise InputError(f"the file could not be read back with that clue: {error}") from error
    after = keyed(new)
    is_placed = (
        key in after and after[key].placing.prefix.strip() == before[key].placing.prefix.strip()
    )
    if not is_placed or others(after, key) != others(before, key):
        raise InputError("with that clue, the file's answers would be read differently")
    return content, new


def others(entries: dict[str, Entry], key: str) -> dict[str, str]:
    return {name: stored(entry) for name, entry in entries.items() if name != key}


def _place_of(definition: str, text: str) -> tuple[int, int]:
    """A definition stands at one end, so of two places the outer is meant."""
    words, clue = tidied(definition.partition("|")[0]).lower(), text.lower()
    start = 0 if clue.startswith(words) else clue.rfind(words)
    return (start, start + len(words)) if start >= 0 and len(clue) == len(text) else (0, 0)
