import json
import random

import pytest

import cluecraft
from cluecraft.cli import run


def cases(table):
    return [tuple(line.split(" | ")) for line in table.strip().splitlines()]


FAIR = cases("""
diurnal | Daily vase in mug | daily | URN (vase) in DIAL (mug)
diurnal | Daily vase in mug | daily | DIAL around URN
diurnal | Daily vase in mug | daily | di(urn)al
diurnal | Daily vase in mug | daily | An envelope (‘in’) of URN (‘vase’) in DIAL (‘mug’).
plane | Flat panel damaged | flat | (PANEL)*
plane | Flat panel damaged | flat | *(panel)
plane | Flat panel damaged | flat | anagram of panel
plane | Flat panel damaged | flat | (PANEL)* (*damaged) = PLANE
task | Demand after time for a job | job | T(time) + ASK(demand)
task | Trainee's leader and demand for job | job | T{rainee} + ASK
neat | Tidy in man eating | tidy | [ma]N EAT[ing]
neat | Tidy in man eating | tidy | hidden in maN EATing
neat | Tidy in man eating | tidy | hidden in "man eating"
star | Rodents turned back for celebrity | celebrity | RATS< (rodents)
star | Rodents turned back for celebrity | celebrity | (RATS)< (rodents, <turned back)
star | Rodents turned back for celebrity | celebrity | RATS reversed
entry | Admission from headless guard | admission | (s)ENTRY
reign | Rule, reportedly precipitation | rule | "RAIN" (precipitation)
reign | Rule, reportedly precipitation | rule | sounds like “rain”
fair | Blond and just | blond | double definition
fair | Blond and just | blond / just | double definition
fair | Blond and just | Blond and just | DD
cow | Animal from bird losing right | animal | CROW (bird) - R (right)
cancan | Dance in prison twice | dance | CAN (prison) twice
cancan | Dance in prison twice | dance | CAN + CAN
don | Fellow from half of London | fellow | [lon]DON
task | Second of Stuarts with demand for job | job | [s]T[uarts] + ASK (demand)
dear | Expensive study, swapping ends | expensive | READ (study) with ends swapped
earth | Planet hearts damaged without son | planet | (HEARTS - S (son))*
earth | Planet hearts damaged without son | planet | (HEART[s])*
""")

FAULTY = cases("""
letters-out | diurnal | Daily vase in mug | daily | DIAL (mug) in URN (vase)
letters-out | plane | Flat panels damaged | flat | (PANELS)*
letters-out | task | Job: time, demand | job | ASK (demand) + T (time)
letters-out | cow | Animal from bird losing left | animal | CROW (bird) - L (left)
letters-out | reign | Rule, reportedly wet | rule | "DAMP" (wet)
false-parse | plane | Flat panels damaged | flat | (PANEL (sheet))*
false-parse | diurnal | Daily vase in mug | daily | URN (pot) in DIAL (mug)
false-parse | plane | Flat panel damaged | level | (PANEL)*
indirect-anagram | plane | Flat jury damaged | flat | (PANEL (jury))*
missing-indicator | plane | Flat panel | flat | (PANEL)*
missing-indicator | plane | Flat panel sausage | flat | (PANEL)*
idle-word | diurnal | Daily purple vase in mug | daily | URN (vase) in DIAL (mug)
idle-word | earth | Planet elephant twisted heart | planet elephant | (HEART)*
backward-link | earth | Planet for twisted heart | planet | (HEART)*
backward-link | earth | Planet for twisted heart | planet for | (HEART)*
backward-container | diurnal | Daily mug in vase | daily | URN (vase) in DIAL (mug)
wrong-inflection | earth | Planets from twisted heart | planets | (HEART)*
wrong-inflection | carpet | Rug from vehicles and favourite | rug | CAR (vehicles) + PET (favourite)
unlisted-abbreviation | task | Job: tomato demand | job | T (tomato) + ASK (demand)
unlisted-abbreviation | task | Job: Liberal demand | job | T (Liberal) + ASK (demand)
backward-link | moor | Space turned over from heath | heath | ROOM< (space)
definition-inside | plane | Damaged flat panel | flat | (PANEL)*
wrong-letters-signalled | entry | Endless guard for admission | admission | [s]ENTRY (guard)
""")


@pytest.mark.parametrize(("answer", "clue", "definition", "parse"), FAIR)
def test_a_true_parse_is_proved_however_it_is_written(answer, clue, definition, parse):
    checked = cluecraft.check(clue, answer, definition=definition, parse=parse)
    assert (checked.verdict, checked.trusted) == ("sound", ())
    assert checked.readings[0].rubric.letters == answer.upper()


@pytest.mark.parametrize(("code", "answer", "clue", "definition", "parse"), FAULTY)
def test_a_parse_that_fails_is_faulty_at_its_step(code, answer, clue, definition, parse):
    checked = cluecraft.check(clue, answer, definition=definition, parse=parse)
    assert checked.verdict == "faulty"
    assert code in [finding.code for finding in checked.findings if finding.severity == "error"]


def test_just_the_unknown_words_are_listed_as_claims():
    parse = "URN (funerary jar) in DIAL (mug)"
    checked = cluecraft.check("Daily funerary jar in mug", "diurnal", parse=parse)
    [claim] = checked.trusted
    assert (checked.verdict, claim.role, claim.text) == ("plausible", "cue", "funerary jar")
    assert claim.meaning == "URN"
    assert claim.likelihood > 0.5


def test_junk_as_a_cue_is_not_accepted():
    checked = cluecraft.check("Daily excuse in mug", "diurnal", parse="URN (excuse) in DIAL (mug)")
    assert checked.verdict == "unparsed"
    assert checked.trusted[0].likelihood < 0.35


@pytest.mark.parametrize("parse", ["double definition", "SALMON (chips)", "SAL MON (chips)"])
def test_one_cue_for_the_whole_answer_needs_the_evidence_of_a_second_definition(parse):
    checked = cluecraft.check("Fish and chips", "salmon", definition="Fish", parse=parse)
    assert checked.verdict in ("faulty", "unparsed")


def test_a_definition_alone_narrows_the_search():
    assert cluecraft.check("Flat panel damaged", "plane", definition="Flat").verdict == "sound"
    assert cluecraft.check("Flat panel damaged", "plane", definition="damaged").verdict != "sound"


@pytest.mark.parametrize("parse", ["no idea, sorry", "cryptic definition", "((((", "+ * <"])
def test_a_parse_with_nothing_to_prove_is_not_accepted(parse):
    checked = cluecraft.check("Flat panel damaged", "plane", parse=parse)
    assert (checked.verdict, checked.findings[0].code) == ("unparsed", "unread-parse")


def test_wrong_letters_never_pass():
    chance = random.Random(5)
    for answer, clue, definition, parse in FAIR:
        at = chance.randrange(len(answer))
        other = answer[:at] + chance.choice("qxz") + answer[at + 1 :]
        checked = cluecraft.check(clue, other, definition=definition, parse=parse)
        assert checked.verdict in ("faulty", "unparsed"), (other, parse)


def test_any_jumble_of_notation_gets_a_verdict():
    signs = 'PANEL PAN E L ( ) [ ] * < " + - in for from of twice (flat) [p]ANEL é 5 & lit'
    chance = random.Random(2)
    for _ in range(300):
        parse = chance.choice([" ", ""]).join(chance.choices(signs.split(), k=chance.randint(1, 9)))
        checked = cluecraft.check("Flat panel damaged", "plane", definition="flat", parse=parse)
        assert checked.verdict in ("sound", "faulty", "plausible", "unparsed")


@pytest.mark.parametrize("answer", ["diurnal", "stressed", "neat", "piece of cake", "reign"])
def test_our_own_annotations_are_proved(answer):
    clues = cluecraft.generate(answer)
    assert clues
    for clue in clues:
        own = {"definition": clue.definition, "parse": clue.annotation}
        assert cluecraft.check(clue.text, answer, **own).verdict == "sound", clue


@pytest.mark.parametrize("header", ["", "clue\tanswer\tdefinition\tparse\n"])
def test_a_batch_takes_them_as_columns_three_and_four(header, tmp_path, capsys):
    batch = tmp_path / "clues.tsv"
    rows = ["\tflat\t(PANEL)*", "\t\t(PANELS)*", "\tlevel", ""]
    batch.write_text(header + "".join(f"Flat panel damaged\tplane{row}\n" for row in rows))
    assert run(["check", "--from", str(batch), "--json"]) == 1
    found = [json.loads(line)["verdict"] for line in capsys.readouterr().out.splitlines()]
    assert found == ["sound", "faulty", "faulty", "sound"]


def test_alternate_letters_may_drop_a_whole_first_word():
    found = cluecraft.check(
        "Occasionally I seldom go to walk", "slog", parse="[i] S[e]L[d]O[m] G[o]"
    )
    assert found.verdict == "sound"


@pytest.mark.parametrize(
    ("answer", "clue", "parse"),
    [
        (
            "teacher",
            "Educator starts to train every able child here, each reading",
            "T[rain] E[very] A[ble] C[hild] H[ere] E[ach] R[eading]",
        ),
        (
            "once in a blue moon",
            "On a cue I lob on men rewritten as rarely",
            "(ON A CUE I LOB ON MEN)*",
        ),
    ],
)
def test_a_true_parse_of_many_words_is_proved(answer, clue, parse):
    assert cluecraft.check(clue, answer, parse=parse).verdict == "sound"


def test_a_parse_with_too_many_layouts_is_not_called_faulty():
    checked = cluecraft.check("Cry mixed" + " a" * 19, "A" * 19, parse=f"({'A ' * 19})*")
    assert (checked.verdict, checked.findings[0].code) == ("unparsed", "unread-parse")
