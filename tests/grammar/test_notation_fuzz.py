"""Whatever is typed as a parse or a rubric, out comes a result or an `InputError`."""

import random
from contextlib import suppress

import pytest

import cluecraft
from cluecraft.checker.basics.typed import MAX_PARSE
from cluecraft.compiler.rubrics.notation import MAX_GAPS, MAX_NOTATION, MAX_OPERATORS, read_notation
from lexicon.spelling import letters_of

SIGNS = [
    *"()[]{}*<\"“”'+-–=?&,;.|/\\_\t\0",
    *("", "é", "ß", "İ", "²", "5", "x2", "𐀀", "\ud800", "日", "A", "URN", "[u]RN", "(mug)", "??"),
    *(" in ", " for ", " from ", " of ", " - ", " twice", " cycled", " with ", " moved", " &lit"),
    *("anagram of ", "hidden in ", "sounds like ", "Spoonerism of ", "first letters of "),
]
TRUE = [
    ("diurnal", "Daily vase in mug", "URN (vase) in DIAL (mug)"),
    ("earth", "Planet hearts damaged without son", "(HEARTS - S (son))*"),
    ("neat", "Tidy in man eating", "[ma]N EAT[ing]"),
    ("star", "Rodents turned back for celebrity", "RATS< (rodents)"),
    ("reign", "Rule, reportedly precipitation", '"RAIN" (precipitation)'),
    ("genial", "Friendly servant with good for male", "G (good) for M (male) in MENIAL"),
    ("dear", "Expensive study, swapping ends", "READ (study) with ends swapped"),
    ("task", "Job: time, demand", "T + ?"),
]
VERDICTS = ("sound", "faulty", "plausible", "unparsed")
ROUNDS = 30


def mangled(text, seed):
    chance = random.Random(f"{text} {seed}")
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text) + 1)
        text = text[:at] + chance.choice(SIGNS) + text[at + chance.choice((0, 0, 1, 4, 20)) :]
    return text


def read_both_ways(answer, clue, text):
    with suppress(cluecraft.InputError):
        assert cluecraft.check(clue, answer, parse=text).verdict in VERDICTS
    with suppress(cluecraft.InputError):
        notation = read_notation(text)
        assert notation.gaps <= MAX_GAPS
        assert all(map(letters_of, notation.runs()))
        assert notation.slip(answer.upper()) != ""


@pytest.mark.parametrize(("answer", "clue", "notation"), TRUE)
def test_mangled_notation_is_read_or_refused(answer, clue, notation):
    for seed in range(ROUNDS):
        read_both_ways(answer, clue, mangled(notation, seed))


@pytest.mark.parametrize("notation", ["T (time) + ASK (demand)", "T + ?", "(? + T)*"])
def test_a_mangled_rubric_spells_the_answer_or_is_refused(notation):
    for seed in range(5):
        with suppress(cluecraft.InputError):
            found = cluecraft.rubrics("task", rubric=mangled(notation, seed), limit=3)
            assert all(rubric.letters == "TASK" for rubric in found)


@pytest.mark.parametrize(
    "unit", ["(", "[", '"', "[(", "{", "A", "a", "a-", "A+", "A in ", "A<", "<", "*", "[a]", "(a)"]
)
def test_one_sign_repeated_up_to_the_limit_is_read_or_refused(unit):
    for count in (13, 39, 79, (MAX_PARSE - 5) // len(unit)):
        read_both_ways("plane", "Flat panel damaged", f"{unit * count}PANEL")
        read_both_ways("plane", "Flat panel damaged", f"PANEL{unit * count}")


def test_a_piece_in_another_script_is_no_piece():
    read_both_ways("star", "Rodents turned back for celebrity", "RATS,< (rodents)𐀀")


def test_deep_brackets_are_read_or_refused():
    for depth in (19, 79, 490):
        read_both_ways("plane", "Flat panel damaged", f"{'(' * depth}PANEL{')' * depth}*")


@pytest.mark.parametrize(
    "rubric",
    ["A" * (MAX_NOTATION + 1), " + ".join("?" * (MAX_GAPS + 1)), "?" + "<" * (MAX_OPERATORS + 1)],
)
def test_a_rubric_past_a_limit_is_refused(rubric):
    with pytest.raises(cluecraft.InputError, match="limit"):
        cluecraft.rubrics("plane", rubric=rubric)


def test_a_parse_past_a_limit_is_refused_or_left_unread():
    with pytest.raises(cluecraft.InputError, match="limit"):
        cluecraft.check("Flat panel damaged", "plane", parse="A" * (MAX_PARSE + 1))
    checked = cluecraft.check("Flat panel damaged", "plane", parse=" + ".join("A" * 21))
    assert (checked.verdict, checked.findings[0].code) == ("unparsed", "unread-parse")
    assert "limit of 40 pieces" in checked.findings[0].message
