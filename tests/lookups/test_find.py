"""`find`, against a plain scan of the same words."""

import random
from collections import Counter
from fnmatch import fnmatchcase

import numpy as np
import pytest

import cluecraft
from cluecraft.lookups.query import Query
from lexicon.finding.entries import entries
from lexicon.finding.lines import Lines
from lexicon.storage.entries import look_up
from lexicon.storage.tables import keyed


def texts(*arguments, **options):
    return [match.text for match in cluecraft.find(*arguments, **options)]


def lines_of(words):
    joined = np.frombuffer("".join(f"{word}\n" for word in words).encode(), np.uint8)
    return Lines(joined, np.cumsum([0, *(len(word) + 1 for word in words)]))


def drawn(chance, alphabet, longest):
    return "".join(chance.choices(alphabet, k=chance.randint(1, longest)))


def test_patterns_match_as_the_shell_does():
    chance = random.Random(1)
    for _ in range(1500):
        words = [drawn(chance, "ABZ", 7) for _ in range(chance.randint(0, 12))]
        pattern = drawn(chance, "ABZ??**", 7)
        found = Query((pattern,)).rows(lines_of(words))
        assert [words[row] for row in found] == [w for w in words if fnmatchcase(w, pattern)]


def test_anagrams_match_as_counted_letters_do():
    chance = random.Random(2)
    words = [drawn(chance, "ABCZ", 7) for _ in range(100)]
    lines = lines_of(words)
    for _ in range(100):
        letters, spare, more = drawn(chance, "ABCZ", 6), chance.randrange(3), chance.randrange(3)
        found = Query(anagram=letters, spare=spare, take_away=more).rows(lines)
        assert [words[row] for row in found] == [
            word
            for word in words
            if (Counter(letters) - Counter(word)).total() <= min(spare, len(letters) - 1)
            and (Counter(word) - Counter(letters)).total() <= more
        ]


def test_the_columns_agree_with_the_table():
    keys = [key for key, _ in keyed("entries").items()]
    lines, familiarity, may_have_breaks = entries()
    assert len(keys) == len(familiarity)
    for row in (0, len(keys) - 1, *random.Random(3).sample(range(len(keys)), 2000)):
        spellings = look_up(keys[row])
        assert lines[row] == keys[row].upper()
        assert familiarity[row] == pytest.approx(spellings[0].zipf)
        assert may_have_breaks[row] or not any({*" -"} & {*each.text} for each in spellings)


@pytest.mark.parametrize(
    "typed", ["T?A?H?R", "t.a.h.r", "T_A_H_R", "T _ A _ H _ R", " t?a*r (7) ", "téa…r"]
)
def test_a_pattern_as_people_type_it(typed):
    assert "teacher" in texts(typed)


@pytest.mark.parametrize("typed", ["I?? C????", "i??-c*m (3,5)", "ic*m (8, two words)", "3,5"])
def test_word_breaks_count_when_they_are_typed(typed):
    found = cluecraft.find(typed, 1000)
    assert "ICECREAM" in [match.letters for match in found]
    assert not any(match.enumeration.isdigit() for match in found)


def test_the_most_familiar_come_first_however_many_are_asked_for():
    found = cluecraft.find("*ING", 1000)
    assert [m.score for m in found] == sorted((m.score for m in found), reverse=True)
    assert len({match.letters for match in found}) == 1000
    assert found[:10] == cluecraft.find("*ING", 10)[:]


def test_hidden_letters_are_strictly_inside():
    assert {"earth", "year", "heart"} <= {*texts(containing="ear", limit=300)}
    hiding = cluecraft.find(hidden="ear", limit=300)
    assert "heart" in [match.text for match in hiding]
    assert all("EAR" in match.letters[1:-1] for match in hiding)


def test_an_anagram_is_not_its_own_and_says_what_differs():
    assert "heart" in texts(anagram="Earth") and "earth" not in texts(anagram="Earth")
    near = {m.text: (m.spare, m.take_away) for m in cluecraft.find(anagram="earth", spare=1)}
    assert near["rate"] == ("H", "") and near["heart"] == ("", "")
    more = {m.text: m.take_away for m in cluecraft.find(anagram="earth?")}
    assert more["father"] == "F" and "heart" not in more


def test_own_lists_are_searched_and_bans_kept(tmp_path):
    (tmp_path / "words.txt").write_text("Zorble Quax;50\nzorbleplop;0\nZORBLING;80\nteacher;50\n")
    (tmp_path / "banned.txt").write_text("heart\n")
    (tmp_path / "s.toml").write_text('word_lists = ["words.txt"]\nbanned_words = ["banned.txt"]')
    settings = cluecraft.load_settings(tmp_path / "s.toml", home=tmp_path)
    found = cluecraft.find("ZORBL*", settings=settings)
    assert [(m.letters, m.source) for m in found] == [("ZORBLING", "own"), ("ZORBLEQUAX", "own")]
    assert texts("Z?R* (6,4)", settings=settings) == ["Zorble Quax"]
    assert texts(anagram="quaxzorble", settings=settings) == ["Zorble Quax"]
    assert texts("TEACHE?", settings=settings).count("teacher") == 1
    assert "heart" not in texts(anagram="earth", settings=settings)


def test_a_batch_of_patterns(command, tmp_path):
    (tmp_path / "patterns").write_text("T?A?H?R\nA+B\nQQQ*\n")
    ran = command("find", "--from", tmp_path / "patterns", "--json", "-n", 1)
    assert ran.json[0]["matches"][0]["text"] == "teacher"
    assert "'+'" in ran.json[1]["error"]
    assert ran.json[2]["matches"] == [] and ran.json[2]["note"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "give a pattern"),
        (["?" * 61], "limit of 60"),
        (["*" * 241], "limit of 60"),
        (["(99999999999)"], "limit of 60"),
        (["A?? (4)"], "3 letters, not 4"),
        (["A*", "--spare", 1], "needs --anagram"),
        (["--anagram", "ab*"], "--take-away"),
        (["--anagram", "??"], "at least one letter"),
        (["--anagram", "abc", "--take-away", -1], "from 0 to 60"),
        (["--containing", ""], "empty"),
    ],
)
def test_bad_input_is_named(command, arguments, cause):
    ran = command("find", *arguments)
    assert ran.status == 2 and cause in ran.err


def test_a_pattern_that_the_shell_filled_in_is_not_searched(command, tmp_path, monkeypatch):
    (tmp_path / "TODO").touch()
    monkeypatch.chdir(tmp_path)
    assert "quotes" in command("find", "TODO").err
