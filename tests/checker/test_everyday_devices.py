import dataclasses

import oracle
import pytest

import cluecraft

READ = [
    ("Fellow from half of London", "don", "[lon]DON"),
    ("Job: second of Stuarts, demand", "task", "[s]T[uarts] + ASK (demand)"),
    ("Dance in prison twice", "cancan", "CAN (prison) twice"),
    ("Expensive study, swapping ends", "dear", "READ (study) with ends swapped"),
    ("Shape from with a change of heart", "form", "FROM with middle letters swapped"),
    ("River mouth dealt with a dropping", "delta", "DEALT with A moved"),
    ("Fish from endless vehicle, gym", "carp", "CARP[e] from (CAR (vehicle) + PE (gym))"),
    ("Planet: damaged hearts lacking son", "earth", "(HEARTS - S (son))*"),
    ("Planet: hearts damaged, without son", "earth", "(HEARTS - S (son))*"),
    ("This fruit and tea could be stewed late omen", "melon", "(LATE OMEN - TEA)*"),
    ("Steering gear of hardwood", "helm", "H (hard) + ELM (wood)"),
    ("Musicians from broken cart and horse dancing", "orchestra", "(CART HORSE)*"),
]


@pytest.mark.parametrize(("clue", "answer", "annotation"), READ)
def test_each_is_read_and_its_annotation_is_proved(clue, answer, annotation):
    checked = cluecraft.check(clue, answer)
    assert (checked.verdict, checked.readings[0].annotation) == ("sound", annotation)
    own = {"definition": checked.readings[0].definition, "parse": annotation}
    assert cluecraft.check(clue, answer, **own).verdict == "sound"


@pytest.mark.parametrize(("clue", "answer", "_"), READ[:7])
def test_the_oracle_agrees_with_the_letters(clue, answer, _):
    rubric = dataclasses.asdict(cluecraft.check(clue, answer).readings[0].rubric)
    assert oracle.rubric_is_true(rubric, answer)


def test_a_word_read_as_two_is_a_warning():
    [finding] = cluecraft.check("Steering gear of hardwood", "helm").findings
    assert (finding.code, finding.severity) == ("split-word", "warning")


def test_a_semi_and_lit_is_defined_by_the_whole_clue():
    checked = cluecraft.check("I am terribly angered", "enraged")
    assert checked.verdict == "plausible"
    assert checked.readings[0].definition == "I am terribly angered"


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("Church musician roasting in a frenzy", "organist"),
        ("More briny retails resort", "saltier"),
        ("Rodent loaded into church case", "crate"),
        ("Rodent boxed in church case", "crate"),
        ("Bank transaction is posted, I suspect", "deposit"),
        ("Religiously revere his prow, surprisingly", "worship"),
    ],
)
def test_a_fair_wording_raises_no_alarm(clue, answer):
    checked = cluecraft.check(clue, answer)
    assert checked.verdict in ("sound", "plausible")
    assert [finding for finding in checked.findings if finding.severity != "note"] == []


@pytest.mark.parametrize(
    ("code", "clue", "answer"),
    [
        ("wrong-side", "Rule, we hear, is shower", "reign"),
        ("missing-indicator", "Hear silent", "listen"),
        ("backward-link", "Expert gives turbulent stream", "master"),
        ("wrong-inflection", "Cheater reformed by instructors", "teacher"),
        ("letters-out", "Expert in turbulent steam", "master"),
    ],
)
def test_a_slip_is_not_excused_by_another_reading(code, clue, answer):
    checked = cluecraft.check(clue, answer)
    assert checked.verdict in ("faulty", "unparsed")
    assert code in [finding.code for finding in checked.findings]


@pytest.mark.parametrize(
    ("clue", "answer"),
    [("Fish and chips", "salmon"), ("Fruit from the old orchard", "apple")],
)
def test_a_phrase_with_no_wordplay_is_unparsed_and_says_what_was_found(clue, answer):
    checked = cluecraft.check(clue, answer)
    assert checked.verdict == "unparsed"
    assert "defines it" in checked.findings[0].message
