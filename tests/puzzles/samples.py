"""One small puzzle in every format, and readers for them that share no code with cluecraft."""

import html
import io
import json
import re
import zipfile
from xml.etree import ElementTree

import puz
import xdformat

from cluecraft.api.door import gathered
from cluecraft.puzzles.entries import puzzle_in
from cluecraft.puzzles.formats.base import Change
from cluecraft.puzzles.reading import parse_document

ROWS = ["PLANE", "A#R#A", "SCENT", "T#N#E", "AGAIN"]
NUMBERS = {(0, 0): 1, (0, 2): 2, (0, 4): 3, (2, 0): 4, (4, 0): 5}
ANSWERS = {"1a": "PLANE", "4a": "SCENT", "5a": "AGAIN", "1d": "PASTA", "2d": "ARENA", "3d": "EATEN"}
OWN_CLUE = "Flat panel – damaged"
CLUES = dict.fromkeys(ANSWERS, "") | {"1a": OWN_CLUE, "5a": "TODO"}
HEADINGS = {"a": "Across", "d": "Down"}


def _lists(clues):
    for way, heading in HEADINGS.items():
        yield heading, [(label, text) for label, text in clues.items() if label[-1] == way]


def ipuz(clues=CLUES, **fields):
    puzzle = [
        ["#" if letter == "#" else NUMBERS.get((r, c), 0) for c, letter in enumerate(row)]
        for r, row in enumerate(ROWS)
    ]
    lists = {
        heading: [
            {"number": int(label[:-1]), "clue": text, "enumeration": "5", "x:mine": [1.0]}
            for label, text in listed
        ]
        for heading, listed in _lists(clues)
    }
    root = {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Café",
        "showenumerations": True,
        "dimensions": {"width": 5, "height": 5},
        "puzzle": puzzle,
        "solution": [list(row) for row in ROWS],
        "clues": lists,
    }
    return json.dumps(root | fields, indent=1, ensure_ascii=False).encode()


def exolve(clues=CLUES):
    lines = ["exolve-title: Café", "exolve-width: 5", "exolve-height: 5 # rows", "exolve-grid:"]
    lines += ["  " + row.replace("#", ".") for row in ROWS]
    for heading, listed in _lists(clues):
        lines += [f"exolve-{heading.lower()}:"] * bool(listed)
        lines += [f"  {label[:-1]} {text} (5)" for label, text in listed]
    return "\n".join(["exolve-begin", *(f"  {line}" for line in lines), "exolve-end\n"]).encode()


def page(clues=CLUES):
    return b"<!DOCTYPE html>\n<script>\ncreateExolve(`\n" + exolve(clues) + b"`);\n</script>\n"


def xml(clues=CLUES):
    cells = "".join(
        f'<cell x="{c + 1}" y="{r + 1}" '
        + ('type="block"' if letter == "#" else f'solution="{letter}"')
        + (f' number="{NUMBERS[r, c]}"/>\n' if (r, c) in NUMBERS else "/>\n")
        for r, row in enumerate(ROWS)
        for c, letter in enumerate(row)
    )
    ranges = [("1-5", y) for y in "135"] + [(x, "1-5") for x in "135"]
    words = "".join(
        f'<word id="{label}" x="{x}" y="{y}"/>'
        for label, (x, y) in zip(ANSWERS, ranges, strict=True)
    )
    lists = "".join(
        f"<clues><title><b>{heading}</b></title>"
        + "".join(
            f'<clue word="{label}" number="{label[:-1]}" format="5" mine=\'>\'>{text}</clue>\n'
            for label, text in listed
        )
        + "</clues>"
        for heading, listed in _lists(clues)
        if listed
    )
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n<crossword-compiler><!-- mine -->'
        '<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">'
        '<metadata><title>Café</title></metadata><crossword><grid width="5" height="5">\n'
        f"{cells}</grid>{words}{lists}</crossword></rectangular-puzzle></crossword-compiler>\n"
    ).encode()


def zipped(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def jpz(clues=CLUES):
    return zipped({"picture.png": b"\x89PNG", "puzzle.xml": xml(clues)})


def across_lite(clues=CLUES, version="2.0"):
    file = puz.Puzzle(version)
    file.width = file.height = 5
    file.title, file.notes = "Café", "Mine"
    file.solution = "".join(ROWS).replace("#", ".")
    file.fill = re.sub(r"\w", "-", file.solution)
    file.clues = [f"{clues.get(label, '')} (5)" for label in sorted(ANSWERS)]
    return file.tobytes()


def xd(clues=CLUES):
    lists = (
        "".join(
            f"{heading[0]}{label[:-1]}. {text} (5) ~ {ANSWERS[label]}\n" for label, text in listed
        )
        for heading, listed in _lists(clues)
    )
    return ("Title: Café\n\n\n" + "\n".join(ROWS) + "\n\n\n" + "\n".join(lists)).encode()


def answer_list(clues=CLUES):
    return "".join(
        f"{label} {ANSWERS[label]}\t{clues.get(label, '')}\n" for label in ANSWERS
    ).encode()


WRITERS = {
    ".ipuz": ipuz,
    ".exolve": exolve,
    ".html": page,
    ".xml": xml,
    ".jpz": jpz,
    ".puz": across_lite,
    ".xd": xd,
    ".txt": answer_list,
}


def clues_in(content, suffix):
    """Each clue as a solver sees it, with its enumeration, and its annotation."""
    if suffix == ".ipuz":
        return {
            f"{clue['number']}{heading[0].lower()}": (
                f"{html.unescape(clue['clue'])} ({clue['enumeration']})",
                html.unescape(clue.get("explanation", "")),
            )
            for heading, clues in json.loads(content)["clues"].items()
            for clue in clues
        }
    if suffix == ".jpz":
        return clues_in(zipfile.ZipFile(io.BytesIO(content)).read("puzzle.xml"), ".xml")
    if suffix == ".xml":
        return {
            clue.get("word"): (f"{clue.text} ({clue.get('format')})", clue.get("citation", ""))
            for clue in ElementTree.fromstring(content).findall(".//{*}clue")
        }
    if suffix == ".puz":
        numbered = puz.load(content).clue_numbering()
        return {
            f"{c.number}{c.direction[0]}": (c.text, None) for c in numbered.across + numbered.down
        }
    if suffix == ".xd":
        file = xdformat.xdfile(content.decode())
        return {
            f"{number}{way.lower()}": (text, dict(file.clue_metadata.get(at, ())).get("Anno", ""))
            for at, ((way, number), text, _) in enumerate(file.clues)
            if way
        }
    if suffix == ".txt":
        rows = (f"{line}\t".split("\t") for line in content.decode().splitlines())
        return {row[0][:2]: (row[1], re.sub('^"|"$|"(?=")', "", row[2])) for row in rows}
    return {
        number + way[0]: (html.unescape(re.sub(r"~\{|\}~", "", text)), html.unescape(annotation))
        for way, listed in re.findall(r"exolve-(across|down):\n((?: +\d.*\n)*)", content.decode())
        for number, text, annotation in re.findall(r"(\d+) (.*\(5\))(?: \[\w+\] )?(.*)", listed)
    }


def entries(content, suffix=""):
    content = content.encode() if isinstance(content, str) else content
    return puzzle_in(parse_document(content, suffix), gathered().vocabulary).entries


def answers(content, suffix=""):
    return {entry.label: entry.answer for entry in entries(content, suffix)}


def filled(content, suffix="", text="New clue", annotation="WHY"):
    """The file with that text for each clue that it lacks."""
    puzzle = puzzle_in(parse_document(content, suffix), gathered().vocabulary)
    changes = [
        Change(p.index, p.lights[0], p.squares, e.answer, text, (0, 3), e.enumeration, annotation)
        for e in puzzle.entries
        if e.is_placeholder and e.answer and (p := e.placing)
    ]
    return puzzle.document.written(changes)
