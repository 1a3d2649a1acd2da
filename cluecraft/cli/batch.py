"""Running a command over a batch of lines, and printing results as JSON."""

import json
import re
import sys
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from cluecraft.cli.workers import in_workers
from cluecraft.core.errors import InputError
from cluecraft.core.textfiles import lines_of, read_text

T = TypeVar("T")

_EMPTY_ROW = re.compile(r'[\s,;"]*')


def print_json(value: Any) -> None:
    """One line of JSON. The library's values print under their field names."""
    print(json.dumps(value, default=_public_fields))


def _public_fields(value: Any) -> dict[str, Any]:
    return {
        name: getattr(value, name)
        for name, field in value.__dataclass_fields__.items()
        if name[0] != "_" and (getattr(value, name) or not field.metadata.get("omit_if_empty"))
    }


def read_lines(source: str) -> list[str]:
    """The lines of a file, or of standard input for `-`, that hold anything."""
    name = "standard input" if source == "-" else source
    every_line = lines_of(read_text(source), name)
    lines = [line.strip() for line in every_line if not _EMPTY_ROW.fullmatch(line)]
    if not lines:
        print(f"nothing to do: {name} is empty", file=sys.stderr)
    return lines


def run_batch(
    source: str,
    job: Callable[[str], T],
    show: Callable[[T], None],
    as_json: bool,
    parallel: bool = False,
) -> None:
    """Show `job(line)` for each line in order. A bad line is reported in its place.

    With `parallel`, `job` and its results must pickle.
    """
    lines = read_lines(source)
    attempt = partial(_attempt, job)
    show_batch(lines, (in_workers if parallel else map)(attempt, lines), show, as_json)


def show_batch(
    lines: Sequence[str],
    results: Iterable[T | InputError],
    show: Callable[[T], None],
    as_json: bool,
) -> None:
    for line, result in zip(lines, results, strict=True):
        if not isinstance(result, InputError):
            show(result)
        elif as_json:
            print_json({"error": str(result)})
        else:
            sys.stdout.flush()  # So that the error is in its place when the streams are joined.
            print(f"error: {line[:40]!r}: {result}", file=sys.stderr)


def _attempt(job: Callable[[str], T], line: str) -> T | InputError:
    try:
        return job(line)
    except InputError as error:
        return error
