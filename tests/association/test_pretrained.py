import itertools

import numpy as np
import pytest
from toy_corpora import TOPICS

import cluecraft
from association.tables.pretrained import SHARE, Pretrained, with_pretrained
from cluecraft.api.door import in_force
from cluecraft.corpus.associator import associator
from cluecraft.corpus.opened import corpus_named

WORDS = [word for topic in TOPICS.values() for word in " ".join(topic).split()]


@pytest.fixture
def counted(toy):
    return corpus_named(in_force(), toy).tables


@pytest.fixture
def mixed(counted, tmp_path):
    words = [*WORDS, "samovar", "the"]
    vectors = np.random.default_rng(0).standard_normal((len(words), 50))
    vectors[-2] = vectors[words.index("kettle")]
    known = Pretrained(words, vectors, ["kettle: what fills a mug"])
    return with_pretrained(counted, known, lambda word: word.removesuffix("s"), tmp_path / "mixed")


def matrix(tables, measure, words):
    ids = tables.ids(measure, words)
    return tables.matrix(measure, ids, ids)


@pytest.mark.parametrize("measure", ["russian-doll", "csr", "dice"])
def test_other_measures_are_untouched(counted, mixed, measure):
    words = [*WORDS, "samovar"]
    assert np.array_equal(matrix(counted, measure, words), matrix(mixed, measure, words))
    assert mixed.ids(measure, ["samovar"]) == -1


def test_the_sources_share_a_cosine(counted, mixed):
    kettle, samovar, the = mixed.ids("blend", ["kettle", "samovar", "the"])
    # With the same pretrained vector, it is predicted to have the same one in the corpus.
    own = np.linalg.norm(counted.vectors(kettle))
    cosine = mixed.vectors(kettle) @ mixed.vectors(samovar)
    assert cosine == pytest.approx(SHARE + (1 - SHARE) * own, abs=0.03)
    assert the == -1 and mixed.related("blend", samovar, 1)[0][0] == "kettle"
    # The fillers have no pretrained vector.
    ids = counted.ids("blend", [f"filler{number}" for number in range(20)])
    before, after = (tables.vectors(ids) @ tables.vectors(ids).T for tables in (counted, mixed))
    assert np.allclose(after, (1 - SHARE) * before, atol=0.02)


def test_a_definition_raises_only_the_pair_that_it_links(counted, mixed):
    rare, common, before = counted.stored("blend")
    after = mixed.stored("blend")[2]
    raised = [sorted(pair) for pair in zip(rare, common, strict=True)]
    assert list(itertools.compress(raised, after > 0.35 * before + 0.01)) == [
        sorted(counted.ids("blend", ["kettle", "mug"]))
    ]


def test_only_the_bundled_blend_knows_words_beyond_the_corpus(toy):
    assert cluecraft.score("cuppa", "tea").passed
    assert not cluecraft.score("cuppa", "zodiac").passed
    assert cluecraft.related("cuppa").known
    assert cluecraft.score("cuppa", "tea", measure="russian-doll").missing == ("cuppa",)
    assert cluecraft.score("cuppa", "mug", corpus=toy, measure="blend").missing == ("cuppa",)
    with pytest.raises(cluecraft.InputError, match="same word"):
        cluecraft.score("celeb", "celebs")


def test_matrix_and_pairs_agree_on_words_beyond_the_corpus():
    tables = associator(in_force())
    ids = tables.ids(["cuppa", "tea", "barmy", "bonkers", "qzx", "mad"])
    for others in (ids, ids[[0, 2]]):
        assert np.allclose(
            tables.matrix(ids, others), tables.pairs(ids[:, None], others), atol=1e-5
        )
