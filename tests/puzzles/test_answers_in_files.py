"""Lights, links, word breaks and placeholders, as each tool writes them."""

import json
import re

import puz
import pytest
from puzzles import samples
from puzzles.samples import ANSWERS, answers, entries

from cluecraft.puzzles.notation import counts, is_placeholder, split_enumeration

LINKED_ROWS = ["CREAM", "#####", "ICE##"]
BARRED = {"1a": "AT", "2a": "ONE", "2d": "OF"}


def ipuz(rows, puzzle=None, **fields):
    size = {"width": len(rows[0]), "height": len(rows)}
    blank = [["#" if letter == "#" else 0 for letter in row] for row in rows]
    root = {"dimensions": size, "puzzle": puzzle or blank, "solution": [*map(list, rows)]}
    return json.dumps(root | fields)


def exolve(rows, *lines, width=None):
    size = [f"exolve-width: {width or len(rows[0])}", f"exolve-height: {len(rows)}", "exolve-grid:"]
    rows = [row.replace("#", ".") for row in rows]
    return "\n".join(["exolve-begin", *size, *rows, *lines, "exolve-end"])


def xml(rows, rest, extra=lambda x, y: ""):
    cells = "".join(
        f'<cell x="{x}" y="{y}" solution="{letter}" {extra(x, y)}/>'
        for y, row in enumerate(rows, 1)
        for x, letter in enumerate(row, 1)
        if letter != "#"
    )
    grid = f'<grid width="{len(rows[0])}" height="{len(rows)}">{cells}</grid>'
    return f"<rectangular-puzzle><crossword>{grid}{rest}</crossword></rectangular-puzzle>"


def xd(rows, clues, metadata=""):
    return f"## Metadata\n{metadata}\n## Grid\n" + "\n".join(rows) + f"\n## Clues\n{clues}"


@pytest.mark.parametrize(
    "content",
    [
        ipuz(LINKED_ROWS, clues={"Across": [{"number": 2, "continued": [{"number": "1"}]}]}),
        ipuz(LINKED_ROWS, clues={"Across": [[1, "See 2"], {"number": [2, 1], "clue": ""}]}),
        ipuz(LINKED_ROWS, clues={"Across:Horizontal": [[1, ""], ["2/1", "? (3 5)"]]}),
        ipuz(LINKED_ROWS, clues={"Across": [{"number": 2, "label": "2, 1"}]}),
        "ipuz(" + ipuz(LINKED_ROWS, clues={"Across": [[1, "See 2"], [2, "(3,5)"]]}) + ")",
        exolve(LINKED_ROWS, "exolve-across:", "1 See 2", "2, 1a TBD (3,5)"),
        exolve(LINKED_ROWS, "exolve-across:", "2 & 1"),
        xd(LINKED_ROWS, "A1. See 2-Across ~ CREAM\nA2. With 1-Across, ? ~ ICE"),
        xml(
            LINKED_ROWS,
            '<word id="1" x="1-3" y="3"><cells x="1-5" y="1"/></word><clues><title>Across</title>'
            '<clue word="1" number="1" is-link="1">See 2</clue>'
            '<clue word="1" number="2,1"/></clues>',
        ),
    ],
)
def test_linked_lights_make_one_answer(content):
    [entry] = entries(content)
    assert (entry.label, entry.answer.replace("-", " ")) == ("2a/1a", "ICE CREAM")
    assert entry.is_placeholder and entry.direction == "across" and not entry.miscount


def test_a_link_across_directions_has_no_direction_and_exolve_counts_the_corner_once():
    [entry] = entries(exolve(["CAR", "##O", "##L"], "exolve-across:", "1, 2d ? (5)"))
    assert (entry.answer, entry.direction) == ("CAROL", None)


def test_a_clue_that_only_mentions_another_is_not_linked_to_it():
    content = xd(LINKED_ROWS, "A1. See 2 ~ CREAM\nA2. Cool (3) ~ ICE")
    assert answers(content) == {"1a": "CREAM", "2a": "ICE"}
    rebus = xd(["CREAM", "#####", "1E###"], "A1. See 2 ~ CREAM\nA2. Cool (3) ~ ICE", "Rebus: 1=IC")
    assert answers(rebus) == answers(content)


@pytest.mark.parametrize(
    "content",
    [
        exolve(["A T|O N E", ". . F . ."], width=5),
        ipuz(
            ["ATONE", "##F##"],
            [[1, {"cell": 0, "style": "bar"}, 2, 0, 0], [None, "#", 0, "#", None]],
            styles={"bar": {"barred": "R"}},
        ),
        xml(["ATONE", "##F##"], "", lambda x, y: 'left-bar="true"' * ((x, y) == (3, 1))),
        xd(["ATONE", "..F.."], "## Design\n<style>\nB { bar-left: true }\n</style>\n..B..\n....."),
    ],
)
def test_bars_end_lights(content):
    assert answers(content) == BARRED


def test_rebus_squares_give_all_their_letters():
    file = puz.load(samples.across_lite())
    file.rebus().add_rebus_squares([10], "DES")
    assert answers(file.tobytes())["4a"] == "DESCENT"
    assert answers(xd(["1ACHE"], "", "Rebus: 1=HEART,2=CLUB")) == {"1a": "HEARTACHE"}
    rebus = exolve(["CAR P E T"], "exolve-option: rebus-cells", "exolve-across:", "1 (4)", width=4)
    assert [(entry.answer, entry.miscount) for entry in entries(rebus)] == [("CARPET", None)]


def test_exolve_lights_may_run_backwards_wander_or_be_left_unclued():
    assert answers(exolve(["DOG"], "exolve-reversals: a1-c1")) == {"1a": "GOD"}
    wandering = exolve(["CA", "#T"], "exolve-nodir:", "#a2 #b2 #b1 [Z] Pet (3)")
    assert answers(wandering) == {"Z": "CAT"}
    jigsaw = exolve(LINKED_ROWS, "exolve-nodir:", "[A] Cool (3) [ICE]")
    assert answers(jigsaw) == {"A": "ICE"}
    assert answers(exolve(LINKED_ROWS, "exolve-across:", "1 *")) == {"2a": "ICE"}


@pytest.mark.parametrize("first", [0, 1])
def test_ipuz_cells_may_count_from_0_or_1(first):
    cells = [[column + first, row + first] for column, row in [(0, 0), (1, 0), (1, 1)]]
    content = ipuz(["CA", "#T"], clues={"Zones": [{"number": 1, "clue": "Pet", "cells": cells}]})
    assert answers(content) == {"1": "CAT"}


def test_word_breaks_come_from_the_file_before_the_lexicon():
    def spelt(clue):
        [entry] = entries(xd(["PIECEOFCAKE"], f"A1. {clue}"))
        return entry.answer, entry.enumeration

    assert spelt("~ PIECEOFCAKE") == ("PIECE OF CAKE", "5,2,4")
    assert spelt("(11, three words) ~") == ("PIECE OF CAKE", "11, three words")
    assert spelt("(10) ~") == ("PIECE OF CAKE", "5,2,4")
    assert spelt("(7-4) ~") == ("PIECEOF-CAKE", "7-4")
    assert spelt("~ PIE|CEOFCAKE") == ("PIE CEOFCAKE", "3,8")


def test_answers_that_cannot_be_clued_say_why_and_spare_the_rest():
    found = entries(xd(["C.T#R2D2#DOG#COW"], "A3. Pet ~ CAT"))
    assert [entry.answer for entry in found] == ["", "", "", "COW"]
    causes = ["not all filled", "A to Z", "gives CAT, but the grid has DOG"]
    assert all(cause in entry.problem for cause, entry in zip(causes, found, strict=False))


def test_markup_and_html_entities_are_not_part_of_a_clue():
    clues = samples.CLUES | {"1a": "<i>Flat</i>&nbsp;&amp; sm<b>oo</b>th"}
    for write in (samples.ipuz, samples.exolve, samples.xml):
        assert entries(write(clues))[0].text == "Flat & smooth"


def test_clues_without_words_are_found_by_their_numbers():
    assert answers(re.sub(b'<word .*?/>| word=".."', b"", samples.xml())) == ANSWERS


@pytest.mark.parametrize(
    "text",
    [
        "",
        "?",
        "...",
        "TODO",
        "-",
        "___ TODO ___",
        "[tbd]",
        "Enter clue here",
        "No clue",
        "Plane",
        "Clue for PLANE",
        "[DRAFT] Set clue and clear draft marker...",
    ],
)
def test_placeholders(text):
    assert is_placeholder(text, "PLANE")


@pytest.mark.parametrize(
    "text",
    [
        "@",
        "☀️",
        "[DRAFT] Flat panel",
        "A clue to do?",
        "Plan E?",
        "_",
        "___ ___",
        "— —",
        "- - -?",
        "___ clue",
        "Plane ___",
    ],
)
def test_a_setters_words_are_never_a_placeholder(text):
    assert not is_placeholder(text, "PLANE")


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("4 2 5", "4,2,5"),
        ("4 - 4, 4", "4-4,4"),
        ("6'1,6", "7,6"),
        ("9, 2 words", "9"),
        ("2 wds.", None),
    ],
)
def test_enumerations_in_other_notations(written, meant):
    text, enumeration = split_enumeration(f"Film (1999) ({written})")
    assert (text, counts(enumeration)) == ("Film (1999)", meant)


@pytest.mark.parametrize(
    ("content", "suffix"),
    [
        ("has-been\n\n  piece of cake \r\n# to do\ncanapé", ".txt"),
        ("Spring puzzle\nAcross\n1 HASBEEN (3-4)\n5. PIECEOFCAKE\nDown\n2 CANAPÉ (6)\n", ".txt"),
        (
            'Spring puzzle,,\nNo,Answer,Clue\n1,has-been,\n,,\n2,piece of cake\n3,canapé,"A,\nb"',
            ".csv",
        ),
        ("has-been;50\npiece of cake;60\ncanapé;40\n", ".txt"),
        ("Answer\nhas-been\npiece of cake\ncanapé\n", ".csv"),
    ],
)
def test_lists_of_answers_as_people_keep_them(content, suffix):
    assert list(answers(content, suffix).values()) == ["HAS-BEEN", "PIECE OF CAKE", "CANAPÉ"]


def test_down_is_an_answer_where_it_cannot_be_a_heading():
    assert list(answers("word\ndown\nplane")) == ["WORD", "DOWN", "PLANE"]
