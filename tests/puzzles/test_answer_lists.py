"""No row of a list is lost, and no cell is replaced unless it is a clue."""

import csv
import io
import random
from collections import Counter

import pytest
from puzzles.samples import entries

from cluecraft import FileError
from cluecraft.puzzles.formats.base import Change
from cluecraft.puzzles.reading import parse_document

TRICKY = ["ENTRY", "SOLUTION", "ANSWER", "WORD", "CLUE", "ACROSS", "DOWN", "NUMBER", "LABEL"]
PLAIN = ["OTTER", "HERON", "BADGER", "TOP HAT", "HAS-BEEN", "STOAT", "CANAPÉ", "WEASEL"]
CLUES = ["Answer in the river", "Odd, wet beast", 'Go "up" the bank; twice', "Word for a clue"]
HEADINGS = {
    "number": ["No", "#", "Clue number"],
    "direction": ["Direction", "dir"],
    "answer": ["Answer", "WORD", "Grid entry", "solution"],
    "enumeration": ["Enumeration", "Length"],
    "clue": ["Clue", "Clue text"],
    "mine": ["Setter", "Seen in"],
}


def letters(text):
    return "".join(filter(str.isalpha, text.upper()))


def counted(answer):
    return ("-" if "-" in answer else ",").join(
        str(len(w)) for w in answer.replace("-", " ").split()
    )


def layout(chance):
    """The rows of a list, each with the answer and clue that it holds, if it is an entry."""
    optional = ("number", "direction", "enumeration", "clue", "mine")
    columns = [name for name in HEADINGS if name not in optional or chance.random() < 0.5]
    if "mine" in columns and "clue" not in columns:
        columns.remove("mine")
    rows = [(["Puzzle for a wet spring"], None)] if chance.random() < 0.3 else []
    if headed := len(columns) > 1 and chance.random() < 0.5:
        chance.shuffle(columns)
        rows.append(([chance.choice(HEADINGS[name]) for name in columns], None))
    ways = chance.sample(["Across", "Down"], 2)
    sectioned = chance.random() < 0.4
    if not (headed or sectioned or "number" in columns):
        rows = []
    case = chance.choice([str.upper, str.lower, str.capitalize])
    for way in ways:
        rows += [([chance.choice([way, way.upper(), f"{way}:"])], None)] * sectioned
        for number in range(1, chance.randint(2, 5)):
            answer = case(chance.choice(chance.choice([TRICKY, PLAIN, PLAIN])))
            clue = chance.choice(CLUES) + chance.choice(["", f" ({counted(answer)})"])
            clue = clue if "clue" in columns and chance.random() < 0.7 else ""
            cells = {"number": str(number), "direction": way.lower(), "answer": answer}
            cells |= {"enumeration": counted(answer), "clue": clue, "mine": "Kept by Ann"}
            rows.append(([cells[name] for name in columns], (answer, clue)))
            rows += chance.choices([([], None), (["# later"], None)], k=chance.random() < 0.1)
    return rows


def saved(rows, separator):
    text = io.StringIO()
    csv.writer(text, delimiter=separator).writerows(cells for cells, _ in rows)
    return text.getvalue().encode()


def redrafted(document):
    changes = [
        Change(at, clue.lights[0], (), clue.answer, "Fresh, new words", (0, 5), "5", "(NEW)*")
        for at, clue in enumerate(document.clues)
    ]
    return document.written(changes)


def test_every_row_is_an_entry_or_is_named_and_only_clues_are_replaced(rounds=1500):
    chance, outcomes = random.Random(11), Counter()
    for _ in range(rounds):
        rows = layout(chance)
        separator, suffix = chance.choice([("\t", ".txt"), (",", ".csv"), (";", ".csv"), (",", "")])
        content = saved(rows, separator)
        try:
            document = parse_document(content, suffix)
            after = redrafted(document)
        except FileError as error:
            assert "line" in str(error), content
            outcomes["refused"] += 1
            continue
        named = {row.line for row in document.other_rows}
        read = [row for line, row in enumerate(rows, 1) if row[0] and line not in named]
        assert len(read) == len(document.clues), content
        for (cells, meant), clue in zip(read, document.clues, strict=True):
            answer, text = meant or (cells[0], "")
            assert (letters(clue.answer), clue.text) == (letters(answer), text.split(" (")[0]), (
                content
            )
        outcomes["exact"] += [meant for _, meant in read] == [m for _, m in rows if m]
        written = csv.reader(
            io.StringIO(after.decode()), delimiter=document_separator(after, separator)
        )
        for (cells, meant), now in zip(rows, written, strict=True):
            kept = [
                (at, cell) for at, cell in enumerate(cells) if cell and cell != (meant or "..")[1]
            ]
            assert all(now[at] == cell for at, cell in kept), (content, after)
    # A lone "Down" among bare words may be either, so a few are read the other way, and named.
    assert outcomes["refused"] < rounds * 0.02 and outcomes["exact"] > rounds * 0.95, outcomes


def document_separator(content, separator):
    """A list of one column has none until it is drafted."""
    return "\t" if b"\tFresh" in content else "," if b',"Fresh' in content else separator


def read(content, suffix=".csv"):
    return [(e.label, e.answer, e.text, e.shown_enumeration) for e in entries(content, suffix)]


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        ("3,across,OTTER\n4,down,TOP HAT", ".csv"),
        ("3,across,OTTER\n4,down,TOP HAT", ".txt"),
        ("A;3;otter\nD;4;tophat", ".csv"),
        ("Down\n4 TOP HAT\nAcross\n3 OTTER", ".txt"),
        ('3a,OTTER,-5\n4d,TOPHAT,"3,3"', ".csv"),
        ("3a,OTTER (5)\n4d,TOPHAT (3,3)", ".csv"),
        ("OTTER\t3a\nTOPHAT (6, 2 words)\t4d", ".txt"),
        ("sep=;\nClue no;Word;Length\n3a;OTTER;5\n4d;TOPHAT;6", ".csv"),
        ("Across\nNo,Answer\n3,otter\nDown\nNo,Answer\n4,top hat", ".csv"),
    ],
)
def test_numbers_directions_and_counts_are_neither_answers_nor_clues(content, suffix):
    found = sorted(row[:3] for row in read(content, suffix))
    assert found == [("3a", "OTTER", ""), ("4d", "TOP HAT", "")]


@pytest.mark.parametrize("word", TRICKY)
@pytest.mark.parametrize("row", ["{}", "7a,{}", "{},Some words for it"])
def test_an_answer_that_could_be_a_heading_stays_an_answer(word, row):
    for words in (["OTTER", word, "HERON"], [word, "OTTER", "HERON"]):
        assert [found[1] for found in read("\n".join(map(row.format, words)))] == words


@pytest.mark.parametrize(
    "content",
    [
        "Wet beast in hot terrace (5),OTTER\n,HERON",
        "Answer,Surface\nOTTER,Wet beast in hot terrace (5)\nHERON",
        "Solution word,My clue\nOTTER,Wet beast in hot terrace (-5)\nHERON",
    ],
)
def test_clues_are_found_wherever_they_are(content):
    assert [row[1:3] for row in read(content)] == [
        ("OTTER", "Wet beast in hot terrace"),
        ("HERON", ""),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "OTTER,HERON\nSTOAT,WEASEL",
        "OTTER,Bob\nSTOAT,Ann",
        "1a,OTTER\nAnswer,Clue\nSTOAT,",
        "otter,Wet beast\nanswer,clue\nstoat,",
        "OTTER\nHERON\nAnswer,Clue\nSTOAT,",
        "Word,Solution,Clue\nOTTER,HERON,",
        "OTTER,Wet beast,in hot terrace (5)",
        "Wet beast in hot terrace (5),OTTER\nHERON,Bird in her onions (5)",
        "answer,enum\nHASBEEN,03-Apr",
        'OTTER,"Wet beast\nHERON,Bird in her onions"',
    ],
)
def test_a_layout_in_doubt_is_refused_and_nothing_is_written(content, command, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text(content)
    ran = command("puzzle", "draft", path, "-o", path, "--redraft", "--force")
    assert (ran.status, path.read_text()) == (2, content)
    assert ", line " in ran.err


def test_a_direction_after_a_number_may_be_the_answer_or_begin_it():
    content = "2 DOWN\tSoft feathers (4)\n3 ACROSS\n4 down payment\n5 down TOWN\n6 down\tOTTER"
    found = [row[:2] for row in read(content, ".txt")]
    assert found[:3] == [("2", "DOWN"), ("3", "ACROSS"), ("4", "DOWN PAYMENT")]
    assert found[3:] == [("5d", "TOWN"), ("6d", "OTTER")]


def test_check_names_the_other_rows_and_does_not_pass_what_it_did_not_check(command, tmp_path):
    path = tmp_path / "list.csv"
    path.write_text("River life\nAnswer,Seen in\nDown:\nOTTER,March\n")
    shown = command("puzzle", "check", path).out
    assert "Passed" not in shown and "Nothing checked" in shown
    assert "line 1: River life" in shown and "not read: Seen in" in shown
    [result] = command("puzzle", "check", path, "--json").json
    assert [row["kind"] for row in result["other_rows"]] == ["title", "header", "heading"]
    assert not result["complete"]
