"""Whatever we print can be read back, and spells nothing else."""

import random
from string import ascii_uppercase

import pytest

from cluecraft import Node
from cluecraft.api.door import gathered
from cluecraft.grammar.annotations.reading import read_annotation


def spells(annotation, answer):
    return read_annotation(annotation, answer, gathered().vocabulary)


def random_rubric(chance, depth):
    """Its letters are worked out here, and not by the devices."""
    if not depth:
        letters = "".join(chance.sample(ascii_uppercase, chance.randint(4, 6)))
        return Node("synonym", letters, cue=chance.choice(["pot", "man in charge", "king (once)"]))
    one, other = (random_rubric(chance, chance.randrange(depth)) for _ in range(2))
    a, b, cut = one.letters, other.letters, chance.randrange(1, len(one.letters))
    fodder = Node("literal", a, cue=a.lower())
    return chance.choice(
        [
            Node("charade", a + b, (one, other)),
            Node("container", a[:cut] + b + a[cut:], (one, other)),
            Node("reversal", a[::-1], (one,)),
            Node("anagram", "".join(chance.sample(a, len(a))), (fodder,)),
            Node("deletion", a[1:], (one,), "head"),
            Node("cycle", a[1:] + a[0], (one,)),
            Node("repetition", a + a, (one,)),
        ]
    )


def test_a_printed_rubric_spells_its_letters_and_no_others():
    chance = random.Random(7)
    for _ in range(300):
        rubric = random_rubric(chance, 2)
        answer, at = rubric.letters, chance.randrange(len(rubric.letters))
        assert spells(str(rubric), answer).rubrics, rubric
        wrong = (
            answer[:at] + chance.choice(ascii_uppercase.replace(answer[at], "")) + answer[at + 1 :]
        )
        assert not spells(str(rubric), wrong).rubrics, rubric


@pytest.mark.parametrize(
    ("annotation", "answer", "said"),
    [
        ("T + ASKS", "TASK", "gives TASKS where TASK is needed: it has a spare S"),
        ("ASK + T", "TASK", "in another order"),
        ("(PANE)*", "PLANE", "lacks L"),
        ("CROW (bird) - L (left)", "COW", "L is not in CROW"),
        ('"DAMP" (wet)', "REIGN", "DAMP sounds like no part of REIGN"),
    ],
)
def test_the_step_that_fails_is_named(annotation, answer, said):
    assert said in spells(annotation, answer).fault


def test_a_homophone_may_hold_another_piece():
    assert spells('(H + AND) in "OFT"', "OFFHANDED").rubrics


def test_prose_is_not_taken_for_wrong_letters():
    read = spells("An anagram of the middle word, which I thought of on holiday", "PLANE")
    assert (read.rubrics, read.fault) == ((), None)
