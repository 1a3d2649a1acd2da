import pytest

import cluecraft
from benchmarks.checker import ACCEPTED, Case, checked
from benchmarks.dishonest import spoilt
from lexicon.cues.lookup import DEFINITIONS_ONLY, cues, only_defined_by

# The last is not sound, and only lends its words as junk.
FAIR = [
    Case("Daily vase in mug", "diurnal", None, "Daily", "URN (vase) in DIAL (mug)"),
    Case("Flat panel damaged", "plane", None, "Flat", "(PANEL)*"),
    Case("Admission from headless guard", "entry", None, "Admission", "[s]ENTRY (guard)"),
    Case("Rodents turned back for celebrity", "star", None, "celebrity", "RATS< (rodents)"),
    Case("Floor covering: vehicle and darling", "carpet", None, "Floor covering", "CAR + PET"),
    Case("Sour fruit from mushy melon", "lemon", None, "Sour fruit", "(MELON)*"),
    Case("Dwelling of financial and coastal types", "house", None, "Dwelling", "double definition"),
]


def test_spoilt_clues_are_seldom_accepted():
    cases = [*spoilt(FAIR)]
    passed = [case for _, case in cases if checked(case, with_parse=True).verdict in ACCEPTED]
    assert len({kind for kind, _ in cases}) == 7
    assert len(passed) <= len(cases) / 10, passed


@pytest.mark.parametrize("with_parse", [True, False])
@pytest.mark.parametrize("junk", ["Banana", "The banana", "Banana, perhaps,", "Goat"])
def test_true_wordplay_does_not_vouch_for_a_random_definition(junk, with_parse):
    found = checked(Case(f"{junk} panel damaged", "plane", None, junk, "(PANEL)*"), with_parse)
    assert found.verdict == "unparsed"
    if with_parse:
        assert any("too little evidence" in finding.message for finding in found.findings)


@pytest.mark.parametrize("cue", ["vase vase", "ceramic a vase", "financial vase"])
def test_a_known_cue_does_not_vouch_for_words_beside_it(cue):
    found = cluecraft.check(f"Daily {cue} in mug", "diurnal", parse=f"URN ({cue}) in DIAL (mug)")
    assert found.verdict not in ACCEPTED


def test_a_word_that_may_belong_to_a_cue_is_no_sure_fault():
    parse = "URN (vase) in DIAL (mug)"
    found = cluecraft.check("Daily funeral vase in mug", "diurnal", parse=parse)
    assert found.verdict == "unparsed"
    assert ("idle-word", "warning") in [(f.code, f.severity) for f in found.findings]


def test_wordplay_inside_a_cue_is_not_called_wrong_letters():
    parse = "RAMS (forces, raising A (advanced))"
    found = cluecraft.check("Forces raising advanced weapons", "arms", parse=parse)
    assert (found.verdict, found.findings[0].code) == ("unparsed", "unread-parse")


def whimsical(letters):
    found = (cue.text for cue in cues(letters) if cue.relation == "whimsical")
    return max((text for text in found if letters in only_defined_by(text)), key=len)


def test_a_cue_that_only_defines_is_mere_evidence_for_a_piece():
    cue = whimsical("ABBOT")
    found = cluecraft.check(f"Superiors: {cue} and son", "abbots", parse=f"ABBOT ({cue}) + S")
    assert ("cue", "ABBOT") in [(claim.role, claim.meaning) for claim in found.trusted]
    assert not any(
        "ABBOT" in only_defined_by(each.text)
        for each in cues("ABBOT")
        if each.relation not in DEFINITIONS_ONLY
    )


@pytest.mark.parametrize(("mark", "codes"), [("", ["unflagged-whimsy"]), ("?", [])])
def test_a_whimsical_definition_wants_a_question_mark(mark, codes):
    found = cluecraft.check(f"Bob at broken {whimsical('ABBOT')}{mark}", "abbot")
    assert found.verdict == "sound"
    assert [f.code for f in found.findings if f.code == "unflagged-whimsy"] == codes


@pytest.mark.parametrize("device", ["shift", "repetition"])
def test_generate_says_that_a_device_is_only_read(device):
    assert f"`check` reads {device}" in cluecraft.generate("cancan", devices=[device]).note
