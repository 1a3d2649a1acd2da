import lzma
from types import SimpleNamespace

import pytest

pytest.importorskip("wordfreq", reason="needs the build extra")

from cluecraft.build.lexicon.additions.oblique import read_oblique
from cluecraft.build.lexicon.reference import dictionaries
from cluecraft.build.lexicon.reference.names import name_cues
from cluecraft.build.lexicon.reference.shortening import Shortener
from cluecraft.build.lexicon.thesaurus import read_thesaurus

WORDS = {
    "n": "stone tomb member crew person waste composer pianist quality feast banquet wood metal",
    "v": "show flaunt",
    "adj": "large flat good fair American",
}
READINGS = {word: {(word, pos, ""): 1.0} for pos, text in WORDS.items() for word in text.split()}
READINGS |= {word: {(word, "x", ""): 1.0} for word in ("a", "an", "to", "of", "made")}
SHORTENER = Shortener(SimpleNamespace(readings=READINGS))


@pytest.mark.parametrize(
    ("gloss", "pos", "expected"),
    [
        ("A large, flat stone that is laid over a tomb", "n", {"flat stone", "stone"}),
        ("A member of the crew", "n", {"member of the crew"}),
        ("A person who avoids waste", "n", {"one who avoids waste"}),
        ("A feast or banquet", "n", {"feast", "banquet"}),
        ("Of good or fair quality, especially of wine", "adj", {"of good quality"}),
        ("Made of wood, stone or metal", "adj", set()),
        ("To show off; to flaunt (something)", "v", {"show off", "flaunt"}),
        ("", "n", set()),
    ],
)
def test_a_gloss_is_cut_only_where_it_stays_true(gloss, pos, expected):
    assert {cue.text for cue in SHORTENER.shorten(gloss, pos)} == expected


def test_a_person_is_cued_by_the_first_role():
    found = name_cues("an American composer and pianist (1868-1917)", SHORTENER)
    assert {cue.text for cue in found} == {"American composer", "composer"}


def test_a_dictionary_is_screened_and_its_pointers_are_kept_apart(tmp_path, monkeypatch):
    for name, rows in (("ukacd", "headword\nnut roast\n"), ("moby", "headword\trelated\n")):
        (tmp_path / f"{name}.tsv.xz").write_bytes(lzma.compress(rows.encode()))
    lines = [
        ("nut roast", "noun", "(UK) A vegetarian dish."),
        ("nut roast", "noun", "(obsolete) A fool."),
        ("nut roast", "noun", "(derogatory) A vegetarian."),
        ("nut-loaf", "noun", "Synonym of nut roast"),
    ]
    monkeypatch.setattr(dictionaries, "DICTIONARIES", [("new", lambda _: iter(lines))])
    monkeypatch.setattr(dictionaries, "british", frozenset)
    reference = dictionaries.Reference(tmp_path)
    found = [(gloss.text, gloss.current) for gloss in reference.glosses["nut roast"]]
    assert found == [("A vegetarian dish", True), ("A fool", False)]
    assert reference.pointers["nut-loaf"] == [("nut roast", "")]


def test_slips_in_the_written_tables_cost_only_themselves(tmp_path):
    rows = ["word\tcues", "", "abacus\tcounter | summer frame? ||K9", "lone", "a\tb\tc"]
    (tmp_path / "a.tsv").write_text("\r\n".join(rows), encoding="utf-8-sig")
    assert list(read_oblique(tmp_path)) == [
        ("abacus", "counter", "oblique"),
        ("abacus", "summer frame", "whimsical"),
    ]
    (tmp_path / "a.tsv").write_text("hit the sack\tv\tretire, ~punch a bag\n", encoding="utf-8")
    assert read_thesaurus(tmp_path)[0].cues[1] == ("punch a bag", "literal-reading")
