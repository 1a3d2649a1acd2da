"""Printing, so that a file's name or content can never steer the terminal."""

import logging
import sys


def as_text(text: str) -> str:
    """The text with each control character but the line break spelt out, as \\x1b."""
    return "".join(
        each if each.isprintable() or each in "\n\xa0" else each.encode("unicode_escape").decode()
        for each in text
    )


def say(*parts: object) -> None:
    print(*(as_text(str(part)) for part in parts))


def warn(*parts: object) -> None:
    print(*(as_text(str(part)) for part in parts), file=sys.stderr)


def guard_warnings() -> None:
    """The library's warnings name files too."""
    logging.getLogger("cluecraft").addFilter(_spelt_out)


def _spelt_out(record: logging.LogRecord) -> bool:
    record.msg, record.args = as_text(record.getMessage()), ()
    return True
