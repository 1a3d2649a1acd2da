"""The Guardian's JSON and CrossFire's .cfp, checked with the standard library's readers."""

import json
from xml.etree import ElementTree

import pytest
from puzzles.samples import ANSWERS, NUMBERS, ROWS, answers, entries, filled

import cluecraft

STARTS = {str(number): square for square, number in NUMBERS.items()}
WAYS = {"a": "across", "d": "down"}


def guardian(**changed):
    listed = [
        {
            "id": label,
            "number": int(label[0]),
            "clue": "<i>Mine</i> (5)",
            "direction": WAYS[label[1]],
            "length": 5,
            "group": [label],
            "position": dict(zip("yx", STARTS[label[0]], strict=True)),
            "separatorLocations": {},
            "solution": answer,
        }
        | changed.get(answer, {})
        for label, answer in ANSWERS.items()
    ]
    return {"name": "Café", "dimensions": {"cols": 5, "rows": 5}, "entries": listed}


def crossfire(words="", rows=ROWS, more=""):
    grid = "\n".join(rows).replace("#", ".")
    return f'<CROSSFIRE>\n<GRID width="5">\n{grid}\n</GRID>{more}{words}</CROSSFIRE>'.encode()


@pytest.mark.parametrize("wrapper", [None, "crossword", "data"])
def test_a_guardian_draft_changes_only_the_clue(wrapper):
    def content(clue):
        puzzle = guardian(SCENT={"clue": clue})
        return json.dumps({wrapper: puzzle, "id": 1} if wrapper else puzzle, indent=1).encode()

    assert answers(content(" (5)")) == ANSWERS
    assert filled(content(" (5)"), text="A <b> & c") == content("A &lt;b&gt; &amp; c (5)")


def test_a_guardian_group_is_one_answer_with_its_breaks():
    group = {"group": ["5a", "1d"]}
    first = group | {"clue": "", "separatorLocations": {"-": [1], ",": [5]}}
    found = answers(json.dumps(guardian(AGAIN=first, PASTA=group | {"clue": "See 5"})))
    assert (found["5a/1d"], len(found)) == ("A-GAIN PASTA", 5)


def test_guardian_lights_that_abut_stay_apart():
    puzzle = guardian(PLANE={"length": 2, "solution": "PL"})
    assert answers(json.dumps(puzzle)) == ANSWERS | {"1a": "PL"}


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({answer: {"solution": None} for answer in ANSWERS.values()}, "no solution"),
        ({"PLANE": {"length": 10**8}}, "1 across does not fit"),
        ({"PLANE": {"position": None}}, "position of 1 across"),
        ({"PLANE": {"group": ["1a", "9d"]}}, "1 across is linked"),
    ],
)
def test_a_guardian_puzzle_that_cannot_be_read_says_why(changed, cause):
    with pytest.raises(cluecraft.FileError, match=cause):
        entries(json.dumps(guardian(**changed)))


@pytest.mark.parametrize(
    "words",
    [
        "",
        "<WORDS/>",
        "<WORDS></WORDS>",
        '<WORDS><WORD dir="ACROSS" id="0" num="4"/><WORD dir="DOWN" id="2" num="2"></WORD></WORDS>',
    ],
)
def test_crossfire_gets_a_word_for_each_light(words):
    assert answers(crossfire(words)) == ANSWERS
    written = ElementTree.fromstring(filled(crossfire(words), text="A <b>")).findall("WORDS/WORD")
    assert [word.get("num") + word.get("dir")[0].lower() for word in written] == [*ANSWERS]
    assert {word.text for word in written} == {"A <b> (5)"}
    assert len({word.get("id") for word in written}) == len(ANSWERS)


def test_crossfire_rebuses_and_unfilled_squares():
    rebus = '<REBUSES><REBUS display="A" input="@" letters="air"/></REBUSES>'
    found = answers(crossfire(rows=["PL@NE", *ROWS[1:4], "A-AIN"], more=rebus))
    assert (found["1a"], found["5a"]) == ("PLAIRNE", "")
