"""Webster's Dictionary of 1913, from GCIDE. Later additions are under the GPL and are skipped."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

GCIDE = Path("/usr/share/dictd/gcide.dict.dz")

_ARTICLE_START = re.compile(r"^(?=[A-Z][^\n\\]* \\)", re.MULTILINE)
_HEADING = re.compile(r"([A-Za-z -]+) \\[^\\]*\\(?: \([^\n]*?\))?[,;]? (n|v|a|adv)\.")
_POS = {"n": "n", "v": "v", "a": "adj", "adv": "adv"}
_SOURCE = "[1913 Webster]"
_OUT_OF_USE = re.compile(r"\[(Obs|R\.|Rare|Prov|Archaic|Scot|Local|Low|U\. ?S|Cant|Poet|Vulg)")
_BRACKETS = re.compile(r"\[[^\[\]]*\]")


class Article(NamedTuple):
    word: str
    pos: str
    definitions: tuple[str, ...]  # in order; "" holds the place of one that is out of use
    synonyms: tuple[str, ...]
    mentions: frozenset[str]  # every word of its etymology and definitions


def _without_brackets(text: str) -> str:
    while (shorter := _BRACKETS.sub("", text)) != text:
        text = shorter
    return text


def _definition(paragraph: str) -> str:
    text = re.sub(r"^\s*\d+\. ", "", " ".join(_without_brackets(paragraph).split()))
    if _SOURCE not in paragraph or _OUT_OF_USE.search(paragraph) or text.startswith("("):
        return ""
    text = re.split(r"\.| --|[;,] as,|\"", text)[0]
    return text[:1].lower() + text[1:]


def _article(text: str) -> Article | None:
    heading = _HEADING.match(text)
    if not heading or _SOURCE not in text:
        return None
    first, *rest = text.split("\n\n")
    opening = _without_brackets(first.replace(_SOURCE, "")).partition("\n")[2]
    marks = " ".join(_BRACKETS.findall(first)[-2:])
    later = [each for each in rest if re.match(r" {3}\d+\. ", each)]
    opening = re.sub(r"(?s)^.*?(?=1\. )", "", opening)
    definitions = (_definition(f"{opening} {marks}"), *map(_definition, later))
    lists = (each for each in rest if each.startswith("   Syn:") and _SOURCE in each)
    synonyms = [
        " ".join(word.lower().split()).removeprefix("to ")
        for each in lists
        for word in re.split("[;,]", each[7:].split(".")[0])
    ]
    mentions = re.findall("[a-z]+", " ".join([first[heading.end() :], *later]).lower())
    return Article(
        heading[1].lower(), _POS[heading[2]], definitions, tuple(synonyms), frozenset(mentions)
    )


def read_webster(path: Path = GCIDE) -> Iterator[Article]:
    text = gzip.decompress(path.read_bytes()).decode("latin-1")
    return filter(None, map(_article, _ARTICLE_START.split(text)))
