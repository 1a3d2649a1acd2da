import itertools
import random

import numpy as np
import pytest
from scipy.stats import spearmanr
from toy_corpora import TOPICS

import cluecraft
from association.counting.tallies import Tallies
from association.errors import SourceError
from association.gold import read_gold
from association.topics import read_sets

WORDS = [" ".join(topic).split() for topic in TOPICS.values()]
PAIRS = list(itertools.combinations(WORDS[0] + WORDS[1][:5], 2))
RATINGS = [random.Random(a + b).randint(0, 3) + 3 * (b in WORDS[0]) for a, b in PAIRS]
CLEAN = "word1\tword2\tscore\ncat\tdog\t7.5\nsun\tcup\t1\n"


@pytest.fixture
def gold(tmp_path):
    rows = [f"{a}\t{b}\t{rating}\n" for (a, b), rating in zip(PAIRS, RATINGS, strict=True)]
    (tmp_path / "gold.tsv").write_text("".join(rows) + "ice cream\tmug\t3\nqzx\tmug\t1\n")
    return "gold.tsv"


def test_cross_validation_agrees_with_scipy_over_separate_queries(toy, gold):
    def scores(span):
        found = cluecraft.score_pairs(PAIRS, corpus=toy, measure="ochiai", span=span)
        return np.array([one.score for one in found])

    def correlation(values, subset):
        return spearmanr(values[subset], np.array(RATINGS)[subset])[0]

    grid = [scores(span) for span in (5, 10, 20, 30, 40, 50)]
    folds = np.random.default_rng(0).permutation(len(PAIRS)) % 5
    held_out = [
        correlation(max(grid, key=lambda values: correlation(values, folds != fold)), folds == fold)
        for fold in range(5)
    ]
    [result] = cluecraft.evaluate(gold, corpus=toy, measure=["ochiai", "dice"]).gold
    ochiai = result.measures["ochiai"]
    assert (result.filtered, result.pairs, ochiai.pairs) == (1, len(PAIRS) + 1, len(PAIRS))
    assert ochiai.spearman == pytest.approx(spearmanr(scores(20), RATINGS)[0])
    assert ochiai.cross_validated == pytest.approx(np.mean(held_out))
    assert min(result.deviations.values()) == 0 and min(result.ranks.values()) == 1


def test_each_pair_is_counted_once_for_the_whole_grid(toy, gold, monkeypatch):
    calls, spanned = [], Tallies.spanned
    monkeypatch.setattr(Tallies, "spanned", lambda *given: calls.append(1) or spanned(*given))
    assert len(cluecraft.evaluate(gold, corpus=toy).standings) == 17
    assert len(calls) == 1


def test_function_words_are_filtered_from_large_files_only():
    rows = "the\tcat\t1\ndog\tcat\t2\n"
    assert (read_gold(rows, "x").filtered, read_gold(rows * 5001, "x").filtered) == (0, 5001)


@pytest.mark.parametrize(
    "saved",
    [
        "Word 1,Word 2,Human (mean)\r\ncat,dog,7.5\r\n\r\nsun,cup,1\r\n",
        "Ratings;;\nWORD1;WORD2;SCORE\ncat;dog;7,5\n;;\nsun;cup;1",
        'score,word1,word2\n"7.5","cat","dog"\n1, sun, cup\n',
        "# from a study\ncat dog 7.5\nsun cup 1\n",
    ],
)
def test_gold_files_as_people_save_them(saved):
    found = read_gold(saved, "x")
    assert (found.pairs, found.ratings.tolist()) == ([("cat", "dog"), ("sun", "cup")], [7.5, 1])


@pytest.mark.parametrize("row", ["a\tb\thigh", "a\tb\tnan", "a\t3", "a\tb\t1,250"])
def test_a_bad_row_is_named(row):
    with pytest.raises(SourceError, match="x, line 4"):
        read_gold(CLEAN + row, "x")
    with pytest.raises(SourceError, match="x, line 2"):
        read_gold(CLEAN.replace("cat", f"{row}\ncat"), "x")


@pytest.mark.parametrize("reader", [read_gold, read_sets])
def test_noise_is_read_or_refused(reader):
    chance, refused = random.Random(0), 0
    for _ in range(500):
        text = "".join(chance.choices(["cat", "dog", *'1.,;\t\t\n\r" #\0²'], k=25))
        try:
            reader(text, "x")
        except SourceError:
            refused += 1
    assert refused
