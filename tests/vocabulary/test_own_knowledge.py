import re

import pytest

import cluecraft
from cluecraft.api.door import gathered


def texts(word, **options):
    return [cue.text for cue in cluecraft.cues(word, **options)]


@pytest.mark.parametrize(
    ("word", "cue", "form", "inflected"),
    [
        ("urn", "maker of tea", "urns", "makers of tea"),
        ("quit", "throw in the towel", "quitting", "throwing in the towel"),
        ("flee", "take wing", "fled", "took wing"),
        ("mouse", "cheese thief", "mice", "cheese thieves"),
        ("zorb", "big ball", "zorbs", "big balls"),
        ("bag of zorbs", "odd load", "bags of zorbs", "odd loads"),
    ],
)
def test_own_cues_come_first_and_inflect(desk, word, cue, form, inflected):
    desk.settings(f'[cues]\n"{word}" = "{cue}"')
    assert (texts(word)[0], texts(form)[0]) == (cue, inflected)
    assert gathered().vocabulary.cued_by(inflected.upper())[0] == form.upper().replace(" ", "")


def test_a_cue_inflects_only_in_its_own_part_of_speech(desk):
    desk.settings('cues = "cues.csv"')
    desk.write("cues.csv", "bear,grumpy fellow\nzorb,roll,verb\nfish,angle,none")
    assert "grumpy fellows" in texts("bears")
    assert not [text for text in texts("bore") + texts("bearing") if "grumpy" in text]
    assert texts("zorbed") == ["rolled"]
    assert "own" not in {cue.relation for cue in cluecraft.cues("fishes")}


def test_own_cues_define_new_answers_and_make_new_pieces(desk):
    desk.settings('[cues]\nzorb = "big ball"\nzorbcat = "rolling pet"')
    clue = cluecraft.generate("zorbcat", devices="charade")[0]
    assert clue.definition.lower() == "rolling pet"
    assert "big ball" in clue.text.lower()


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("bistro\tsmall café\nurn\ttea maker\n", "utf-8"),
        ("BISTRO, small café\r\n\r\nURN, tea maker,,\r\n", "cp1252"),
        ("# Mine\nbistro = small café\nurn = tea maker", "utf-8-sig"),
        ('My cues;;\n;;\nCue;Notes;Answer\n"small café";a, b;bistro\ntea maker;;urn', "utf-16"),
    ],
)
def test_tables_as_people_save_them(desk, content, encoding):
    desk.settings('cues = "cues.csv"')
    desk.write("cues.csv", content, encoding)
    assert (texts("bistro")[0], texts("urn")[0]) == ("small café", "tea maker")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("urn", "the cue is missing"),
        (",pot", "the word is missing"),
        ("urn,big,hot", "unknown part of speech 'hot'"),
        ("urn,pot,noun,x", "too many fields"),
        ('urn,"pot\ntea,drink', "not closed"),
        ("urn,Urn", "cannot be a cue for itself"),
        ("urn,\x1b[31mpot", "must be words"),
    ],
)
def test_a_bad_row_is_named_by_file_and_line(desk, row, cause):
    desk.settings('cues = "cues.csv"')
    path = desk.write("cues.csv", f"mug,cup\n\n{row}\n")
    with pytest.raises(cluecraft.FileError, match=re.escape(f"{path}, line 3: ") + f".*{cause}"):
        cluecraft.cues("mug")


def test_own_abbreviations_come_first_and_spell_answers(desk):
    desk.settings('[abbreviations]\nQZ = "quiz"\nT = "tsunami"')
    assert texts("t")[0] == "tsunami" and "QZ" in gathered().vocabulary.cued_by("Quiz")
    assert "QZ + CAT" in map(str, cluecraft.rubrics("qzcat"))


def test_own_indicators_are_written_where_their_grammar_allows(desk):
    desk.settings(
        '[indicators]\nanagram = "doolally"\n"container holds" = "cuddles"\nhidden = "a taste of"'
    )
    table = gathered().vocabulary.indicators
    added = [table[job][-1] for job in [("anagram", "-"), ("container", "holds"), ("hidden", "-")]]
    assert [each.side for each in added] == ["either", "between", "before"]
    assert added[1].form == "verb"
    answers = ("orchestra", "plane", "danger", "silent")
    clues = (clue for each in answers for clue in cluecraft.generate(each, devices="anagram"))
    assert any("doolally" in clue.text.lower() for clue in clues)


def test_check_knows_own_cues_abbreviations_and_indicators(desk):
    clues = [("Blue marble from zorbed heart", "earth"), ("Tsunami and request for job", "task")]
    desk.settings(
        '[cues]\nearth = "blue marble"\n[abbreviations]\nT = "tsunami"\n'
        '[indicators]\nanagram = "zorbed"'
    )
    assert {cluecraft.check(*clue).verdict for clue in clues} == {"sound"}
    desk.settings("")
    assert "sound" not in {cluecraft.check(*clue).verdict for clue in clues}


def test_a_banned_word_is_banned_whole_and_in_every_form(desk):
    desk.settings('banned_words = ["mouse", "Give up", "café", "zorb"]')
    bans = gathered().vocabulary.bans
    assert all(map(bans, ["Mice", "the mouse’s hole", "gave up", "GIVEUP", "cafes", "zorbs"]))
    assert all(map(bans, ["mouse-like", "'Mouse'"]))
    assert not any(map(bans, ["mousetrap", "give", "give it", "cafeteria"]))


def test_banned_words_leave_clues_but_never_refuse_the_answer(desk):
    before = cluecraft.generate("earth", 3)
    banned = {word.lower() for clue in before for word in re.findall(r"[A-Za-z]{4,}", clue.text)}
    desk.settings(f"banned_words = {[*banned, 'earth']}")
    after = cluecraft.generate("earth")
    assert after and not [c for c in after if banned & set(re.findall("[a-z]+", c.text.lower()))]


def test_a_cue_is_banned_for_one_word_or_for_all(desk):
    assert "vase" in texts("urn") and {"sailor", "seaman"} <= set(texts("ab"))
    desk.settings('banned_cues = ["vase", { AB = "sailor" }]')
    assert "vase" not in texts("urn") and "vases" not in texts("urns")
    assert "sailor" not in texts("ab") and "seaman" in texts("ab") and "sailor" in texts("tar")
    assert "AB" not in gathered().vocabulary.cued_by("sailor")
    assert not gathered().vocabulary.bans("vase")


def xd(clue):
    return f"Title: Old\n\n\nEARTH\n\n\nA1. {clue} (5) ~ EARTH\n"


def test_a_clue_from_an_earlier_puzzle_is_not_offered_again(desk, caplog):
    first = cluecraft.generate("earth")[0].text
    desk.settings('earlier_puzzles = "published"')
    desk.write("published/2024/one.xd", xd(first.upper() + "!"))
    desk.write("published/broken.ipuz", "{")
    again = [clue.text for clue in cluecraft.generate("earth")]
    assert first not in again and "broken.ipuz" in caplog.text
    desk.write("published/two.xd", xd(again[0]))
    assert again[0] not in [clue.text for clue in cluecraft.generate("earth")]


def test_an_earlier_puzzle_named_alone_must_be_readable(desk):
    desk.settings('earlier_puzzles = "broken.ipuz"')
    desk.write("broken.ipuz", "{")
    with pytest.raises(cluecraft.FileError, match=r"broken\.ipuz"):
        cluecraft.generate("earth")


@pytest.mark.parametrize(
    ("word", "cue", "form", "inflected"),
    [
        ("river", "Thames, for one", "rivers", set()),
        ("river", "Thames for one", "rivers", set()),
        ("mouse", "Mickey, say", "mice", set()),
        ("run", "dash?", "runs", set()),
        ("child", "little one", "children", set()),
        ("child", "mother's pet", "children", {"mother's pets"}),
    ],
)
def test_a_cue_is_inflected_well_or_not_at_all(desk, word, cue, form, inflected):
    desk.settings(f'[cues]\n{word} = "{cue}"')
    assert cue in texts(word)
    assert {each.text for each in cluecraft.cues(form) if each.relation == "own"} == inflected
