import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

import cluecraft
from cluecraft.api.door import gathered, home_of
from cluecraft.vocabulary import word_lists
from cluecraft.vocabulary.word_list_files import entries as entries_in
from cluecraft.vocabulary.word_lists import WordList

NOTICE = "Copyright (c) 2001 A Compiler\nAll rights reserved.\n\nUse it freely\n" + "-" * 40 + "\n"


def fodder(answer, device):
    found = cluecraft.rubrics(answer, 60, devices=device)
    return [rubric.parts[0].cue for rubric in found]


def nonsense(count, seed=1, alphabet="bcdeiz"):
    pick = random.Random(seed)
    return ["".join(pick.choices(alphabet, k=pick.randint(1, 9))) for _ in range(count)]


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        (NOTICE + "à la zorb\nZorb's end\nzorbify\n", "latin-1"),
        ("à la zorb;50\r\nZorb’s end;45\r\nZORBIFY;30\r\nR2D2;50\r\n", "utf-8-sig"),
        ("# Mine\n à la zorb \n\nZorb's  end\nzorbify", "utf-16"),
        ('List,\n,\nWord,Score\n"à la zorb",50\nZorb\'s end,50,a note\nzorbify,2.5\n', "cp1252"),
        ("à la zorb\ta note\nZorb's end;another\nzorbify", "utf-8"),
        ("à la zorb\t50\rZorb's end\t50\rzorbify\t50", "utf-8"),
    ],
)
def test_lists_as_they_are_really_saved(desk, content, encoding):
    found = WordList(desk.write("words.txt", content, encoding), home_of())
    assert sorted(each.text for each in found) == ["Zorb's end", "zorbify", "à la zorb"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("one;50\ntwo;high\nthree;50", "line 2: expected entry;score"),
        ("1\n2\n", "holds no words"),
        ("score,word\n50,one", "line 2: expected entry;score"),
        ("one,50\ntwo,n/a", "line 2: expected entry;score"),
    ],
)
def test_a_bad_list_is_named(desk, content, cause):
    with pytest.raises(cluecraft.FileError, match=f"words.txt.*{cause}"):
        WordList(desk.write("words.txt", content), home_of())


def test_an_empty_list_is_no_error(desk):
    desk.settings('word_lists = "words.txt"')
    desk.write("words.txt", "")
    assert "heart" in fodder("earth", ["anagram", "hidden"])


def test_look_ups_agree_with_a_scan(desk):
    entries = [word.upper() for word in nonsense(3000)]
    listed = WordList(desk.write("words.txt", "\n".join(entries)), home_of())
    for letters in (word.upper() for word in nonsense(60, seed=2)):
        anagrams = [word for word in entries if sorted(word) == sorted(letters)]
        assert sorted(each.letters for each in listed.with_letters_of(letters)) == sorted(anagrams)
        hiding = {word for word in entries if letters in word[1:-1]}
        assert {each.letters for each in listed.hiding(letters, 3000)} == hiding
        alternating = {word for word in entries if letters in (word[::2], word[1::2])}
        assert {each.letters for each in listed.alternating(letters)} == alternating


@pytest.mark.parametrize("padding", [0, 20_000])
def test_entries_become_fodder(desk, padding):
    entries = ["zyzzual quib", "Unquizzaby", "aquazoid", "jalokzia", *nonsense(padding)]
    desk.write("words.txt", "\n".join(entries))
    desk.settings('word_lists = "words.txt"')
    assert "zyzzual quib" in fodder("quizzylubaz", "anagram")
    assert "Unquizzaby" in fodder("quizza", "hidden")
    assert "jalokzia" in fodder("aoza", "alternation")


def test_a_short_lists_words_join_others_in_phrases(desk):
    desk.write("words.txt", "Zorblax\n")
    desk.settings('word_lists = "words.txt"')
    assert "Zorblax" in fodder("taxzolbarc", "anagram")[0].split()
    assert "Zorblax" in fodder("blaxen", "hidden")[0].split()


def test_capitals_and_word_breaks_are_restored_and_low_scores_left_out(desk):
    desk.write("words.dict", "london;50\ngreenteacup;50\nzorbify;20\nzorbate;0\n")
    desk.settings('word_lists = "words.dict"')

    def anagram(letters):
        return [text for text, _ in gathered().vocabulary.single_anagrams(letters)]

    assert anagram("NODNOL") == ["London"]
    assert anagram("PUCAETNEERG")[0].startswith("green tea")
    assert (anagram("YFIBROZ"), anagram("ETABROZ")) == (["zorbify"], [])
    desk.settings('word_lists = "words.dict"\nmin_word_score = 30')
    assert anagram("YFIBROZ") == []


def test_lists_give_word_breaks(desk):
    desk.write("lists/a.txt", "zorbsend\n")
    desk.write("lists/b.txt", "Zorb's end\n")
    desk.settings('word_lists = "lists/*.txt"')
    assert gathered().vocabulary.spellings("ZORBSEND")[0] == "Zorb's end"
    found = cluecraft.check("Dens zorb, broken (5,3)", "zorbsend").findings
    assert "wrong-enumeration" not in {finding.code for finding in found}


@pytest.fixture
def builds(monkeypatch):
    made, build = [], word_lists._indexed
    monkeypatch.setattr(word_lists, "_indexed", lambda *given: made.append(1) or build(*given))
    return made


def test_a_list_is_indexed_once_until_it_is_edited(desk, builds):
    path = desk.write("words.txt", "one\ntwo")
    assert (
        len(WordList(path, home_of())) == len(WordList(path, home_of())) == 2 and len(builds) == 1
    )
    desk.write("words.txt", "one\nsix")
    assert {each.text for each in WordList(path, home_of())} == {"one", "six"}
    assert len(list((desk.home / "cache").iterdir())) == 1


def test_a_damaged_cache_is_made_again(desk, builds):
    path = desk.write("words.txt", "\n".join(nonsense(500)))
    expected = list(WordList(path, home_of()))
    [store] = (desk.home / "cache").iterdir()
    whole, pick = store.read_bytes(), random.Random(3)
    damaged = [b"", whole[:13], whole[:32], whole[:4096], bytes(len(whole)), whole + bytes(8)]
    for at in [*range(0, 96, 8), *pick.sample(range(len(whole)), 20)]:
        damaged.append(whole[:at] + bytes([whole[at] ^ 4]) + whole[at + 1 :])
    for content in damaged:
        store.write_bytes(content)
        assert list(WordList(path, home_of())) == expected


def test_several_readers_may_index_one_list_at_once(desk):
    path = desk.write("words.txt", "\n".join(nonsense(5000)))
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(len, pool.map(WordList, [path] * 8, [home_of()] * 8))) == {5000}
    assert len(list((desk.home / "cache").iterdir())) == 1


def test_a_home_that_cannot_be_written_costs_only_time(desk, caplog):
    (desk.home / "cache").write_text("in the way")
    assert len(WordList(desk.write("words.txt", "one\ntwo"), home_of())) == 2
    assert re.search("cannot write .* words.txt is read afresh", caplog.text)


@pytest.mark.parametrize(
    "content",
    [
        "zorb;0,5\nquux;60,0\nblat",
        "zorb 0.5\nquux 60\nblat",
        'zorb,"0,5"\nquux, 60\nblat # new',
        "zorb: .5\nquux=60\nblat",
    ],
)
def test_scores_as_people_write_them(desk, content):
    found = entries_in(content, desk.folder)
    assert dict(found) == {"zorb": 0.5, "quux": 60, "blat": None}


def test_a_score_in_doubt_is_refused_and_an_entry_left_out_is_counted(desk, caplog):
    with pytest.raises(cluecraft.FileError, match="line 2: 2,500 is ambiguous"):
        list(entries_in("zorb;5\nquux;2,500", desk.folder))
    assert len(list(entries_in("zorb\nquux\nApollo 13", desk.folder))) == 2
    assert "1, first on line 3" in caplog.text
