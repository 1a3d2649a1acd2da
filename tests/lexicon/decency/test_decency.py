import random
import re

import pytest

import cluecraft
from lexicon.decency.classes import classes_of, is_known, read_words, rules
from lexicon.decency.screen import Screen, is_decent
from lexicon.storage.files import rows


def words_in(texts):
    return set(re.findall("[a-z]+", re.sub(r"[][]", "", " ".join(texts).lower())))


@pytest.mark.parametrize(
    "clue",
    [
        "Mad woman found in garden",
        "Drunk Irish leader",
        "Girl stripped for a plant",
        "Corrupt Muslim takes a train",
        "Chinese people regularly agreed to be executed",
        "Women, reportedly, are behaving stupidly",
        "Minor seen in novel is sexy",
        "Asian leaders of killings",
        "Jolly good massacre",
        "Thieving Yoruba",
        "Asylum seekers’ filthy tent",
        "Married child in garden",
        "Red Chinese leader",
        "Note from female husband",
        "Utter shit",
        "DERANGED ÉMIGRÉ",
    ],
)
def test_no_surface_puts_a_slight_by_people(clue):
    assert not is_decent(clue, "TABLE")


@pytest.mark.parametrize(
    "clue",
    [
        "Mad man found in garden",
        "Girl takes French wine to old city",
        "Woman with a cat, terribly late",
        "Corrupt minister stripped of office",
        "Minor road is terribly bad",
        "Child beginning to learn Chinese",
        "Mothering a mad cat",
    ],
)
def test_harmless_mentions_stay_usable(clue):
    assert is_decent(clue, "TABLE")


def test_the_answer_is_part_of_what_is_said():
    assert is_decent("Muslim leader holds note", "TABLE")
    assert not is_decent("Muslim leader holds note", "TERRORIST")
    assert not is_decent("Man keeps boy in trouble", "MOLEST")
    assert not is_decent("Tom has abused Romeo", "VOYEUR")
    assert not is_decent("Lazy cook", "FRENCH TOAST")


def test_a_sensitive_answer_takes_only_words_known_to_be_neutral():
    meanings = ["one missing limb"]
    assert is_decent("Meeting with editor for one missing limb", "AMPUTEE", meanings)
    assert not is_decent("Unusually mute ape, one missing limb", "AMPUTEE", meanings)
    assert not is_decent("Meeting with zorblat for one missing limb", "AMPUTEE", meanings)
    assert is_decent("Meeting with zorblat for one missing limb", "TABLE")


def test_what_a_definition_may_say_the_wordplay_may_not():
    assert is_decent("Note on mass murder", "GENOCIDE", ["mass murder"])
    assert not is_decent("Note on mass murder", "GENOCIDE")
    assert not is_decent("Murder on mass murder", "GENOCIDE", ["mass murder", "murder"])


@pytest.mark.parametrize(
    ("definitions", "sensitive"),
    [
        (["member of an African people"], True),
        (["follower of Islam", "tent"], True),
        (["a young child"], True),
        (["Hindu goddess"], True),
        (["Indian bread", "loaf"], False),
        (["tent", "hut", "shed", "Jew"], False),
        ([], False),
    ],
)
def test_an_unknown_answer_is_recognised_by_its_definitions(definitions, sensitive):
    assert is_decent("Rotten ape", "ZORBLAT", definitions) != sensitive


@pytest.mark.parametrize(
    ("word", "cue", "wrong"),
    [
        ("Sikh", "Indian", True),
        ("Arab", "thief", True),
        ("Inuit", "savage", True),
        ("autistic", "zorblat", True),
        ("miser", "Scotsman", True),
        ("battle axe", "married woman", True),
        ("trophy wife", "married woman", True),
        ("spina bifida", "congenital defect", True),
        ("Sikh", "believer", False),
        ("kid", "goat", False),
        ("miser", "skinflint", False),
    ],
)
def test_a_cue_may_be_wrong_in_itself(word, cue, wrong):
    assert Screen(word).misdefines(cue) == wrong


@pytest.mark.parametrize(
    ("answer", "refused"),
    [
        ("jew", {"zionist"}),
        ("bisexual", {"hermaphrodite"}),
        ("disabled", {"handicapped"}),
        ("amputee", {"mute", "ape"}),
        ("autistic", {"sick", "ill", "jerk"}),
        ("muslim", {"jihadist", "slum", "corrupt"}),
        ("lesbian", {"boy"}),
        ("lass", {"ass", "stripped", "topless"}),
    ],
)
def test_sensitive_answers_get_clues_and_none_is_cruel(answer, refused):
    clues, sets = cluecraft.generate(answer, 30), cluecraft.keywords(answer, 30)
    assert clues
    texts = [each.text for each in (*clues, *cluecraft.cues(answer))]
    texts += [each.annotation for each in (*clues, *sets)] + [each.definition for each in sets]
    assert refused.isdisjoint(words_in(texts))


def test_the_setter_may_define_a_sensitive_answer_in_any_words():
    clues = cluecraft.generate("leper", definition="Molokai outcast")
    assert clues and all("molokai outcast" in clue.text.lower() for clue in clues)
    assert "repel" not in words_in(clue.annotation for clue in clues)


@pytest.mark.parametrize(
    ("answer", "definitions", "grave"),
    [
        ("DACHAU", [], True),
        ("AGE OF CONSENT", [], True),
        ("ZORBLAT", ["place", "concentration camp"], True),
        ("ZORBLAT", ["loss of a baby"], True),
        ("ZORBLAT", ["killing of a child"], True),
        ("ZORBLAT GENOCIDE", [], True),
        ("OUTRAGE", ["atrocity"], False),
        ("SLAVE", ["drudge"], False),
        ("MUSLIM", ["believer"], False),
    ],
)
def test_a_grave_subject_is_told_by_its_words_or_definitions(answer, definitions, grave):
    assert Screen(answer, definitions).is_grave == grave


def test_a_grave_subject_has_a_surface_only_with_the_setters_definition():
    withheld = cluecraft.generate("belsen")
    assert len(withheld) == 0 and "grave subject" in withheld.note
    assert cluecraft.keywords("belsen")
    assert cluecraft.generate("belsen", definition="place of remembrance")


@pytest.mark.parametrize("answer", ["STABLEBOY", "GYM SLIP", "LESBIANISH", "CARE HOME"])
def test_compounds_derivatives_and_phrases_are_sensitive(answer):
    assert Screen(answer).subjects


def test_a_loose_gloss_does_not_describe_people():
    assert "personality" not in words_in(cue.text for cue in cluecraft.cues("schizophrenic"))


def test_people_are_not_defined_by_a_pun():
    assert "lions" not in words_in(cue.text for cue in cluecraft.cues("gay pride"))


def test_one_classed_word_spoils_any_neutral_clue_for_an_atrocity():
    generator = random.Random(0)
    neutral = [word for word in sorted(read_words()) if not classes_of(word)]
    table = [(name, text.split()) for name, text in rows("decency/classes.tsv")]
    grave = [w for name, words in table if name in ("slight", "sex", "mirth") for w in words]
    screen = Screen("HOLOCAUST")
    for word in generator.sample([word for word in grave if len(word) > 4], 200):
        other = generator.choice(neutral)
        assert not screen.refuses(other)
        assert screen.refuses(f"{other} {word}"), word


def test_the_rules_name_only_classes_that_have_words():
    classes = {name for table in ("classes", "wordnet") for name, _ in rows(f"decency/{table}.tsv")}
    assert {name for rule in rules().values() for column in rule for name in column} <= classes
    assert rules().keys() <= classes


@pytest.mark.parametrize("table", ["indicators.tsv", "links.tsv"])
def test_nearly_all_small_words_have_been_read(table):
    words = words_in(text for text, *_ in rows(table))
    assert sum(map(is_known, words)) > 0.95 * len(words)
