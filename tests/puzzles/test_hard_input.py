"""Files that cannot be used are refused in one line that names the cause."""

import contextlib
import json
import random
import re

import puz
import pytest
from puzzles import samples
from puzzles.samples import WRITERS, answers, entries, filled

from cluecraft import FileError
from cluecraft.api.door import gathered
from cluecraft.puzzles import limits
from cluecraft.puzzles.entries import read_puzzle


def locked():
    file = puz.load(samples.across_lite())
    file.lock_solution(1234)
    return file.tobytes()


def with_doctype(declarations):
    return samples.xml({"1a": "&a;"}).replace(b"?>", b"?><!DOCTYPE x [" + declarations + b"]>")


UNUSABLE = {
    "empty.ipuz": (b" \n", "empty"),
    "bare.ipuz": (samples.ipuz(solution=None), "no solution"),
    "bare.exolve": (re.sub(rb"(?m)^ +[A-Z.]{5}$", b"00000", samples.exolve({})), "no solution"),
    "masked.xml": (re.sub(b'solution="."', b'solution="X"', samples.xml()), "no solution"),
    "locked.puz": (locked(), "scrambled"),
    "cut.puz": (samples.across_lite()[:90], "damaged"),
    "words.puz": (b"plane", "no Across Lite header"),
    "native.ccw": (b"\x01\x02", "closed .ccw format; export it as XML"),
    "native.txt": (b"#QXW2v5", "Qxw's own format"),
    "answers.xlsx": (samples.zipped({"xl/workbook.xml": b""}), "save it as CSV"),
    "answers.txt": (b"{\\rtf1 plane}", "rich text"),
    "titled.xd": (b"Title: " + b"a" * 5000 + b"\n" + samples.xd().partition(b"\n")[2], "title"),
    "cut.ipuz": (samples.ipuz()[:200], "not valid JSON"),
    "other.json": (b'{"name": 1}', "not an ipuz"),
    "sudoku.ipuz": (samples.ipuz(kind=["http://ipuz.org/sudoku#1"]), "not a crossword"),
    "deep.ipuz": (b'{"puzzle":' + b"[" * 100_000, "nested too deeply"),
    "vast.ipuz": (samples.ipuz(dimensions={"width": 10**6, "height": 5}), "100 squares a side"),
    "wordy.ipuz": (samples.ipuz({"1a": "a " * 3000}), "characters in a clue"),
    "crowded.ipuz": (samples.ipuz({f"{n}a": "" for n in range(3000)}), "2,000 clues"),
    "chained.ipuz": (
        samples.ipuz({"1a": ""}).replace(b'"number": 1', b'"number": "' + b"1," * 50 + b'1"'),
        "lights in an answer",
    ),
    "cut.xml": (samples.xml()[:400], "not valid XML"),
    "other.xml": (b"<feed/>", "no crossword"),
    "laughs.xml": (with_doctype(b'<!ENTITY b "ha"><!ENTITY a "&b;&b;">'), "entities"),
    "outside.xml": (with_doctype(b'<!ENTITY a SYSTEM "notes.txt">'), "entities"),
    "deep.xml": (samples.xml({"1a": "<b>" * 500}), "levels of nesting"),
    "range.xml": (samples.xml().replace(b"1-5", b"1-999999999"), "squares a side"),
    "bomb.jpz": (samples.zipped({"a.xml": bytes(limits.MAX_BYTES + 1)}), "bytes unzipped"),
    "many.jpz": (samples.zipped(dict.fromkeys(map(str, range(200)), b"")), "files in a zip"),
    "nested.jpz": (samples.zipped({"inner.jpz": samples.jpz()}), "no Crossword Compiler XML"),
    "cut.jpz": (samples.jpz()[:300], "damaged"),
    "cut.exolve": (samples.exolve()[:-12], "no exolve-end"),
    "ragged.exolve": (samples.exolve().replace(b"SCENT", b"SCEN"), "line 8 has 4 squares"),
    "two.html": (samples.page() * 2, "2 Exolve puzzles"),
    "plain.html": (b"<p>Hello</p>", "no Exolve puzzle"),
    "ragged.xd": (samples.xd().replace(b"\nSCENT", b"\nSCEN"), "line 6 has 4 squares"),
    "digits.txt": (b"plane\nR2D2\nC3PO", "line 2: .* digit"),
    "line.txt": (b"a" * 100_000, "characters in a clue"),
    "picture.png": (b"\x89PNG\0\0\0\x0d\xff\x81\0", "not a text file"),
    "vast.txt": (b"a" * (limits.MAX_BYTES + 1), "bytes"),
}


@pytest.mark.parametrize("name", UNUSABLE)
def test_the_message_names_the_file_and_the_cause(name, tmp_path):
    content, cause = UNUSABLE[name]
    (tmp_path / name).write_bytes(content)
    with pytest.raises(FileError, match=f"{name}: .*{cause}") as caught:
        read_puzzle(tmp_path / name, gathered().vocabulary)
    assert "\n" not in str(caught.value)


def test_a_name_in_a_zip_is_never_used_as_a_path(tmp_path, monkeypatch):
    (tmp_path / "inner").mkdir()
    monkeypatch.chdir(tmp_path / "inner")
    assert answers(filled(samples.zipped({"../puzzle.xml": samples.xml()}))) == samples.ANSWERS
    assert [path.name for path in tmp_path.rglob("*")] == ["inner"]


SPLINTERS = [
    *(bytes([byte]) for byte in b'\0\n\r\t "#&(),-./019:;<>?[\\]_{|}~\xe9\xff'),
    *(b"See 1", b"(5,0)", b", 2d", b"null", b"[]", b"{}", b"\n\n\n", b"## Clues", b"\xc2\xb2"),
]


def mutated(content, chance):
    for _ in range(chance.randint(1, 3)):
        start = chance.randrange(len(content) + 1)
        other = chance.randrange(len(content) + 1)
        new = chance.choice([b"", content[other : other + 30], *chance.choices(SPLINTERS, k=4)])
        content = content[:start] + new + content[start + chance.choice([0, 1, 1, 2, 20]) :]
    return content


def retyped(value, chance):
    if chance.random() < 0.02:
        return chance.choice(
            [None, True, -1, 1.5, "", "#", "²", "\ud800", [], [[1, 1]], {}, {"cell": []}]
        )
    if isinstance(value, dict):
        return {key: retyped(item, chance) for key, item in value.items()}
    return [retyped(item, chance) for item in value] if isinstance(value, list) else value


def survives(content, suffix):
    """A file is refused, or else takes drafts and still holds its answers."""
    before = None
    with contextlib.suppress(FileError):
        before = {entry.answer for entry in entries(content, suffix) if entry.answer}
        after = filled(content, suffix)
    if before is not None:
        assert {entry.answer for entry in entries(after, suffix)} >= before, content
    return before is not None


@pytest.mark.parametrize("suffix", WRITERS)
def test_damaged_files_never_crash(suffix, rounds=400):
    chance = random.Random(suffix)
    whole = [WRITERS[suffix](), WRITERS[suffix]({"4a": "See 1"})]
    read = [survives(mutated(chance.choice(whole), chance), suffix) for _ in range(rounds)]
    assert not all(read)


def test_ipuz_values_of_the_wrong_type_never_crash(rounds=400):
    chance = random.Random(0)
    root = json.loads(samples.ipuz())
    root["clues"]["Down"][0] |= {"continued": [{"number": 5}], "cells": [[1, 1]], "answer": "a"}
    read = [survives(json.dumps(retyped(root, chance)).encode(), ".ipuz") for _ in range(rounds)]
    assert any(read) and not all(read)
