import re
from collections import Counter

import pytest

from lexicon.storage.files import rows

INDICATORS = list(rows("indicators.tsv"))
ABBREVIATIONS = list(rows("abbreviations.tsv"))
FAIR = [row for row in INDICATORS if int(row[6]) >= 20]

UNARY = {
    **dict.fromkeys(["anagram", "hidden", "reversal", "homophone", "spoonerism", "cycle"], "-"),
    "deletion": "head tail heart ends",
    "selection": "first last outer middle initials finals",
    "alternation": "odd even either",
}
BINARY = {
    "container": "holds inside",
    "charade": "then after",
    "deletion": "loses leaves",
    "substitution": "replaces becomes",
}
# The checker reads these, and the generator has no indicator for them.
READ_ONLY = {
    "deletion": "half",
    "selection": "second third fourth fifth penultimate couple",
    "shift": "moved swapped ends heart",
    "repetition": "-",
}
FORMS = "adjective adverb participle gerund verb imperative past noun preposition phrase"


def actions(table):
    return {(device, action) for device, names in table.items() for action in names.split()}


def test_indicator_rows_are_well_formed():
    unary, binary = actions(UNARY), actions(BINARY)
    assert {(device, action) for _, device, action, *_ in FAIR} == unary | binary
    unary |= actions(READ_ONLY)
    for text, device, action, form, side, direction, weight in INDICATORS:
        sides = ("before", "after", "either") if (device, action) in unary else ("between", "after")
        assert (device, action) in unary | binary and side in sides, text
        assert text == " ".join(text.split()) != ""
        assert form in FORMS.split() and direction in ("any", "across", "down")
        assert 1 <= int(weight) <= 100


def test_abbreviation_rows_are_well_formed():
    for cue, letters, weight, kind in ABBREVIATIONS:
        assert cue == " ".join(cue.split()) != ""
        assert re.fullmatch("[A-Z]+", letters) and kind in ("standard", "barred")
        assert 1 <= int(weight) <= 100


def test_no_row_is_repeated():
    keys = Counter((*row[:3], *row[4:6]) for row in INDICATORS)
    keys.update((cue, letters) for cue, letters, *_ in ABBREVIATIONS)
    assert [key for key, count in keys.items() if count > 1] == []


def test_the_tables_are_large_enough_for_a_setter():
    assert len(FAIR) >= 2500
    assert sum(kind == "standard" for *_, kind in ABBREVIATIONS) >= 1500


@pytest.mark.parametrize(
    ("text", "device", "expected"),
    [
        ("broken", "anagram", {"- either any"}),
        ("scramble", "anagram", {"- before any"}),
        ("dances", "anagram", {"- after any"}),
        ("conceals", "hidden", {"- after any"}),
        ("held by", "hidden", {"- before any"}),
        ("holding", "container", {"holds between any"}),
        ("held by", "container", {"inside between any"}),
        ("inside", "container", {"inside between any", "holds after any"}),
        ("on", "charade", {"then between down", "after between across"}),
        ("rising", "reversal", {"- either down"}),
        ("westward", "reversal", {"- before across", "- after across"}),
        ("head of", "selection", {"first before any"}),
        ("'s leader", "selection", {"first after any"}),
        ("first", "selection", set()),
        ("salad", "anagram", set()),
    ],
)
def test_a_fair_indicator_stands_only_where_its_grammar_allows(text, device, expected):
    found = {f"{row[2]} {row[4]} {row[5]}" for row in FAIR if row[:2] == [text, device]}
    assert found == expected


def test_first_never_selects_from_the_word_after_it():
    sides = {row[4] for row in INDICATORS if row[:3] == ["first", "selection", "first"]}
    assert sides <= {"after"}


def test_finite_past_tenses_are_never_fair():
    assert "past" in {row[3] for row in INDICATORS} - {row[3] for row in FAIR}


def test_upward_reversals_are_for_down_clues():
    upward = [row for row in FAIR if row[1] == "reversal" and re.search(r"\bup|north", row[0])]
    assert {row[5] for row in upward} == {"down"}


def test_spoonerisms_name_spooner():
    assert {"Spooner" in row[0] for row in INDICATORS if row[1] == "spoonerism"} == {True}


def test_stock_pieces_outweigh_obscure_ones():
    weight = {(cue, letters): int(weight) for cue, letters, weight, _ in ABBREVIATIONS}
    assert weight["time", "T"] > 50 > weight["Thailand", "T"]
    assert weight["sailor", "AB"] > weight["Alberta", "AB"]
    assert min(weight["love", "O"], weight["that is", "IE"], weight["the French", "LE"]) > 30


def test_obscure_symbols_are_barred():
    kind = {(cue, letters): kind for cue, letters, _, kind in ABBREVIATIONS}
    assert (kind["gold", "AU"], kind["ytterbium", "YB"]) == ("standard", "barred")
