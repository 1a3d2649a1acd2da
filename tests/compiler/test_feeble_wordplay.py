"""Wordplay that is true but does no work stays out, unless the setter asks for it."""

import pytest

import cluecraft
from cluecraft.api.door import gathered
from cluecraft.compiler.commands import make_request
from cluecraft.compiler.keywords.wordings import Wording
from cluecraft.compiler.rubrics.feeble import Feebleness
from cluecraft.compiler.surface.agreement import clashes, needs
from cluecraft.core.values import Node


def judge(answer):
    return Feebleness(make_request(gathered(), answer, {}))


def over(device, answer, *pieces):
    return Node(device, answer, tuple(Node("synonym", piece) for piece in pieces))


@pytest.mark.parametrize(
    ("device", "answer", "pieces", "feeble"),
    [
        ("charade", "NIGHTJAR", ("NIGHT", "JAR"), True),
        ("charade", "HOGWASH", ("HOG", "WASH"), True),
        ("charade", "MANAGE", ("MAN", "AGE"), False),
        ("container", "OTHELLO", ("OTELLO", "H"), True),
        ("deletion", "SPOUSAL", ("ESPOUSAL",), True),
        ("deletion", "RESIDENT", ("PRESIDENT",), False),
    ],
)
def test_rubrics(device, answer, pieces, feeble):
    assert judge(answer).of_rubric(over(device, answer, *pieces)) == feeble


@pytest.mark.parametrize(
    ("device", "answer", "fodder", "feeble"),
    [
        ("anagram", "hijacked", "hide jack", True),
        ("anagram", "orchestra", "cart horse", False),
        ("hidden", "off guard", "scoff guardsmen", True),
        ("anagram", "omnibus", "I'm on bus", True),
        ("hidden", "bedsit", "disturbed sitting", False),
        ("hidden", "piano", "thespian orchestra", False),
    ],
)
def test_fodder(device, answer, fodder, feeble):
    node = Node(device, answer.upper().replace(" ", ""))
    assert judge(answer).of_fodder(node, fodder) == feeble


def test_the_setter_may_still_choose_it():
    assert cluecraft.generate("hijacked", rubric="(HIDE JACK)*")


@pytest.mark.parametrize(
    ("before", "role", "after", "agrees"),
    [
        ("extremely", "indicator", "guru", False),
        ("extremely", "indicator", "tough", True),
        ("sailor", "cue", "'s", True),
        ("dress", "cue", "'s", False),
        ("around", "indicator", "'s", False),
    ],
)
def test_neighbours(before, role, after, agrees):
    assert (not clashes(Wording(before), role) & needs(Wording(after), "fodder")) == agrees


def test_in_and_of_are_not_both_link_and_indicator():
    linked = [
        c
        for a in ("diurnal", "earth")
        for c in cluecraft.generate(a, 150)
        if c.link in ("in", "of")
    ]
    assert linked
    for clue in linked:
        words = " ".join(node.indicator or "" for _, node in clue.rubric.walk()).split()
        assert not {"in", "of"} & set(words)
