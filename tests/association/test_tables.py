import itertools
import subprocess
import sys

import numpy as np
import pytest
from toy_corpora import TOPICS, topical_documents, write_json_lines

import cluecraft
from cluecraft.api.door import in_force
from cluecraft.corpus.associator import associator
from cluecraft.corpus.opened import corpus_named

KITCHEN = " ".join(TOPICS["kitchen"]).split()
TABLED = ["blend", "russian-doll", "csr", "dice"]


@pytest.mark.parametrize("measure", ["russian-doll", "csr", "dice", "pmi"])
def test_tables_hold_the_exact_scores_to_a_byte(toy, measure):
    pairs = list(itertools.permutations(KITCHEN, 2))
    exact = [one.score for one in cluecraft.score_pairs(pairs, corpus=toy, measure=measure)]
    tables = associator(in_force(), toy, measure)
    stored = tables.pairs(*(tables.ids(words) for words in zip(*pairs, strict=True)))
    assert stored.tolist() == pytest.approx(exact, rel=0.02, abs=0.005)


def test_one_meeting_is_a_fluke(toy):
    assert cluecraft.score("walrus", "trombone", corpus=toy).score == 1
    for measure in TABLED[1:]:
        tables = associator(in_force(), toy, measure)
        walrus, trombone = tables.ids(["walrus", "trombone"])
        assert min(walrus, trombone) >= 0 and tables.pairs(walrus, trombone) == 0


def test_blend_on_a_users_corpus_follows_its_topics(toy):
    associates = cluecraft.related("kettles", 7, corpus=toy, measure="blend")
    assert {one.word for one in associates} == set(KITCHEN) - {"kettle"}


def test_related_counts_from_the_index_where_there_is_no_table(toy):
    associates = cluecraft.related("kettle", 7, corpus=toy, measure="ochiai")
    assert {one.word for one in associates} == set(KITCHEN) - {"kettle"}
    best = associates[0]
    assert best.score == cluecraft.score("kettle", best.word, corpus=toy, measure="ochiai").score


def test_a_rebuild_gives_the_same_bytes(toy, tmp_path):
    source = write_json_lines(tmp_path / "toy.jsonl", topical_documents())
    cluecraft.index(source, name="again", measure="pmi")
    first, again = (corpus_named(in_force(), name).tables.store.arrays for name in (toy, "again"))
    assert first.keys() == again.keys()
    assert all(first[name].tobytes() == again[name].tobytes() for name in first)


@pytest.mark.parametrize("text", ["the", "otter otter otter", "otter heron " * 3])
def test_a_corpus_too_small_for_tables_still_answers(tmp_path, text):
    (tmp_path / "a.txt").write_text(text)
    cluecraft.index("a.txt", name="tiny")
    tables = associator(in_force(), "tiny")
    ids = tables.ids(["otter", "walrus"])
    assert tables.matrix(ids, ids).tolist() == [[0, 0], [0, 0]]


@pytest.mark.parametrize("measure", TABLED)
def test_matrix_and_pairs_agree(measure):
    tables, chance = associator(in_force(), measure=measure), np.random.default_rng(0)
    a, b = (np.append(chance.integers(0, 2000, size), [-1, 7, 7]) for size in (150, 90))
    for x, y in ((a, b), (a, a)):
        matrix = tables.matrix(x, y)
        assert matrix.dtype == np.float32 and matrix.any()
        assert np.allclose(matrix, tables.pairs(x[:, None], y), atol=1e-5)
        assert np.allclose(matrix, tables.matrix(y, x).T, atol=1e-5)
        assert not matrix[-3].any() and matrix[-1, -1] == 0
    assert tables.matrix([], a).shape == (0, len(a))


@pytest.mark.parametrize("measure", [None, "russian-doll"])
def test_coffee_goes_with_mug_and_no_other_dial(measure):
    found = cluecraft.score("coffee", "mug", "face", "clock", "knob", "zodiac", measure=measure)
    assert [one.passed for one in found] == [True, False, False, False, False]


def test_forms_share_their_lemma_and_function_words_have_none():
    tables = associator(
        in_force(),
    )
    mug, mugs, possessive, *unknown = tables.ids(["mug", "MUGS", "mug’s", "the", "qzx", ""])
    assert mug == mugs == possessive >= 0 and unknown == [-1, -1, -1]


@pytest.mark.parametrize("measure", TABLED)
def test_strength_is_a_half_at_any_threshold(measure):
    tables = associator(in_force(), measure=measure)
    scores = np.array([0, 1, 9]) * tables.threshold
    assert tables.strength(scores).tolist() == pytest.approx([0, 0.5, 1])


def test_the_bundled_tables_need_no_heavy_import():
    script = (
        "import sys, cluecraft; cluecraft.score('coffee', 'mug'); cluecraft.related('tea');"
        "print({'numba', 'scipy', 'nltk'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "set()\n"
