import pytest

import cluecraft
from lexicon.spelling import letters_of

SOUND = [
    ("Daily vase in mug", "diurnal", "URN (vase) in DIAL (mug)"),
    ("Still wild lionesses", "noiseless", "(LIONESSES)*"),
    ("Job: time, demand", "task", "T (time) + ASK (demand)"),
    ("Demand after time for a job", "task", "T (time) + ASK (demand)"),
    ("Tidy in man eating", "neat", "[ma]N EAT[ing]"),
    ("Rodents turned back for celebrity", "star", "RATS< (rodents)"),
    ("Admission from headless guard", "entry", "[s]ENTRY (guard)"),
    ("Trainee's leader and demand for job", "task", "T[rainee] + ASK (demand)"),
    ("Rule, reportedly precipitation", "reign", '"RAIN" (precipitation)'),
    ("Flat panel is damaged", "plane", "(PANEL)*"),
    ("Holding vase, mug is daily", "diurnal", "URN (vase) in DIAL (mug)"),
    ("Daily mug with vase inside", "diurnal", "URN (vase) in DIAL (mug)"),
    ("Musicians from cart and horse, mixed", "orchestra", "(CART HORSE)*"),
    ("Rug: the vehicle, favourite", "carpet", "CAR (the vehicle) + PET (favourite)"),
    ("Vehicle & favourite, rug", "carpet", "CAR (vehicle) + PET (favourite)"),
    ("Blond and just", "fair", "double definition"),
    ("Deity going back for poodle, perhaps", "dog", "GOD< (deity)"),
    ("Deity going back for poodle?", "dog", "GOD< (deity)"),
]


@pytest.mark.parametrize(("clue", "answer", "annotation"), SOUND)
def test_a_fair_clue_is_sound_and_explained(clue, answer, annotation):
    checked = cluecraft.check(clue, answer)
    assert checked.verdict == "sound"
    assert checked.readings[0].annotation == annotation
    assert checked.readings[0].rubric.letters == answer.upper()


@pytest.mark.parametrize(("clue", "answer", "_"), SOUND)
def test_every_word_has_exactly_one_job(clue, answer, _):
    reading = cluecraft.check(clue, answer).readings[0]
    covered = "".join(reading.text[span.start : span.end] for span in reading.spans)
    assert letters_of(covered) == letters_of(clue)


@pytest.mark.parametrize(
    ("clue", "answer", "trusted"),
    [
        ("Like a sleeping mouse, wild lionesses", "noiseless", "Like a sleeping mouse"),
        ("Daily funerary jar in mug", "diurnal", "funerary jar"),
        ("Daily ornamental vase in mug", "diurnal", "ornamental vase"),
        ("Flat panel disfigured horribly", "plane", "disfigured horribly"),
    ],
)
def test_unknown_words_are_named_and_taken_on_trust(clue, answer, trusted):
    checked = cluecraft.check(clue, answer)
    assert checked.verdict == "plausible"
    assert any(f.code == "on-trust" and trusted in f.message for f in checked.findings)
    assert all(finding.severity != "error" for finding in checked.findings)


def test_a_clue_that_is_all_wordplay_is_not_faulted():
    checked = cluecraft.check("Terribly angered", "enraged")
    assert checked.verdict in ("sound", "plausible")
    assert checked.readings[0].definition == "terribly angered"


def test_a_cryptic_definition_is_not_faulted():
    assert cluecraft.check("It has keys but opens no doors", "piano").verdict == "unparsed"


def test_a_clue_for_another_answer_is_not_plausible():
    assert cluecraft.check("Everyday source of coffee in mug", "whistle").verdict == "unparsed"


@pytest.mark.parametrize("direction", [None, "down"])
def test_rising_reverses_unless_the_clue_is_across(direction):
    assert (
        cluecraft.check("Rodents rising for celebrity", "star", direction=direction).verdict
        == "sound"
    )


@pytest.mark.parametrize("direction", [None, "across", "down"])
@pytest.mark.parametrize("answer", ["diurnal", "stressed", "neat", "piece of cake", "reign"])
def test_every_generated_clue_is_sound(answer, direction):
    clues = cluecraft.generate(answer, direction=direction)
    verdicts = {c.text: cluecraft.check(c.text, answer, direction=direction).verdict for c in clues}
    assert set(verdicts.values()) == {"sound"}, verdicts


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("9 flat panel damaged", "plane"),  # A reference to another clue.
        ("Flat panel treated roughly", "plane"),
        ("Rug: giraffe-vehicle, favourite", "carpet"),
        ("Tips from caved, I suspect", "advice"),
        ("Ache: I'm in pot", "pain"),
        ("On a limb", "leg"),
        ("Either end of the line is French article", "le"),
    ],
)
def test_words_that_may_have_a_job_are_not_faulted(clue, answer):
    assert cluecraft.check(clue, answer).verdict != "faulty"


@pytest.mark.parametrize(
    "definition",
    ["A Ukrainian", "A unanimous", "An historic", "A historic", "An x-rayed", "A and E"],
)
def test_an_article_goes_by_sound(definition):
    checked = cluecraft.check(f"{definition} planet, twisted heart", "earth")
    assert checked.readings
    assert "article-agreement" not in [finding.code for finding in checked.findings]


def test_unrelated_halves_of_a_double_definition_get_no_warning():
    assert cluecraft.check("Just blond", "fair").findings == ()


@pytest.mark.parametrize(("indicator", "loose"), [("crushed", False), ("legless", True)])
def test_a_fair_indicator_that_is_never_generated_is_not_loose(indicator, loose):
    findings = cluecraft.check(f"Still {indicator} lionesses", "noiseless").findings
    assert ("loose-indicator" in [finding.code for finding in findings]) == loose
