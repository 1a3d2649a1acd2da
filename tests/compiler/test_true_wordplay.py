"""Whatever is printed must spell the answer, by an oracle that shares nothing with the search."""

import random

import oracle
import pytest

import cluecraft
from cluecraft.devices import devices, with_trait
from cluecraft.devices.base import Trait
from lexicon.morphology.words import familiarity, piece_costs

WORDS = [word for word in sorted(piece_costs()) if len(word) > 2]
ANSWERS = [word for word in random.Random(7).sample(WORDS, 150) if familiarity(word.lower()) > 3]
PHRASES = ["piece of cake", "has-been", "golf clubs", "packed up", "once in a blue moon"]


@pytest.fixture(scope="module")
def generated(command):
    return [command("generate", answer, "--json").json[0] for answer in ANSWERS + PHRASES]


def test_every_clue_is_true_and_every_word_has_one_job(generated):
    faults = [
        (clue["text"], fault)
        for result in generated
        for clue in result["clues"]
        for fault in oracle.faults(clue, result["answer"])
    ]
    assert faults == []


def test_most_answers_get_clues(generated):
    assert sum(bool(result["clues"]) for result in generated) >= 0.9 * len(generated) > 20


def test_the_checker_finds_our_clues_sound(generated):
    clues = [(clue["text"], result["answer"]) for result in generated for clue in result["clues"]]
    assert [pair for pair in clues[::3] if cluecraft.check(*pair).verdict != "sound"] == []


def test_definitions_and_cues_are_among_those_that_cues_gives(generated):
    def listed(letters):
        return {cue.text for cue in cluecraft.cues(letters, 50)}

    for result in generated:
        for clue in result["clues"]:
            assert clue["definition"] in listed(result["answer"])
            for node in oracle.nodes(clue["rubric"]):
                assert node["device"] != "synonym" or node["cue"] in listed(node["letters"])


def test_the_first_ten_clues_differ_by_more_than_an_indicator(generated):
    def kinds(result):
        leaves = (oracle.nodes(clue["rubric"]) for clue in result["clues"])
        pieces = (tuple(node["letters"] for node in nodes) for nodes in leaves)
        return set(zip((clue["definition"] for clue in result["clues"]), pieces, strict=True))

    distinct = sum(len(kinds(result)) for result in generated)
    assert distinct >= 0.9 * sum(len(result["clues"]) for result in generated)


@pytest.mark.parametrize("seed", range(4))
def test_rubrics_of_random_letters_are_true(command, seed):
    chance = random.Random(seed)
    for length in (1, 2, 3, 5, 8, 13):
        answer = "".join(chance.choices("EEEAAIIOONNRRSSTTLDCMP", k=length))
        [result] = command("rubrics", answer, "-n", 60, "--json").json
        assert result["rubrics"] or length not in (3, 5, 8)
        assert all(oracle.rubric_is_true(rubric, answer) for rubric in result["rubrics"])


EXAMPLES = {
    "charade": "task",
    "container": "diurnal",
    "reversal": "desserts",
    "anagram": "noiseless",
    "hidden": "neat",
    "double-definition": "bank",
    "deletion": "table",
    "selection": "star",
    "alternation": "sale",
    "homophone": "reign",
    "spoonerism": "pack rat",
    "cycle": "stable",
    "substitution": "genial",
}


@pytest.mark.parametrize("device", sorted(devices().keys() - with_trait(Trait.READ_ONLY)))
def test_each_device_writes_true_clues_on_its_own(command, device):
    [result] = command("generate", EXAMPLES[device], "--device", device, "--json").json
    assert result["clues"]
    for clue in result["clues"]:
        used = {node["device"] for node in oracle.nodes(clue["rubric"]) if "parts" in node}
        assert used == {device}
        assert oracle.faults(clue, EXAMPLES[device]) == []


def test_the_oracle_can_say_no():
    leaf = {"device": "synonym", "letters": "URN"}
    dial = {"device": "synonym", "letters": "DIAL"}
    assert not oracle.rubric_is_true(
        {"device": "container", "letters": "DIURNAL", "parts": [leaf, dial]}, "diurnal"
    )
