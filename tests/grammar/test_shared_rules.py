"""The generator is held to the rules by the same functions as a setter's clue."""

import pytest

import cluecraft
from cluecraft.api.door import gathered
from cluecraft.core.answers import parse_answer
from cluecraft.grammar.rules import Reading, findings


@pytest.mark.parametrize(
    ("code", "clue", "answer"),
    [
        ("lost-capital", "Twisted pairs for capital of france", "paris"),
        ("unflagged-example", "Poodle, deity going back", "dog"),
        ("same-sense", "Large, enormous", "big"),
        ("bare-answer", "Car pet rug", "carpet"),
        ("loose-indicator", "Still legless lionesses", "noiseless"),
        ("noun-indicator", "Silent lionesses mixture", "noiseless"),
        ("two-main-verbs", "Mug holds vase, makes daily", "diurnal"),
        ("backward-link", "Planet for twisted heart", "earth"),
    ],
)
def test_a_rule_needs_only_the_finished_clue(code, clue, answer):
    finished = cluecraft.check(clue, answer).readings[0]
    broken = findings(Reading(parse_answer(answer), finished, gathered().vocabulary))
    assert code in [finding.code for finding in broken]
