import itertools
import math

import pytest
from toy_corpora import as_text, brute_force, procedure_1, random_corpus, write_json_lines

import cluecraft
from association.counting import batches
from association.counting.chance import cutoffs, tail_probabilities
from association.indexing import build, inverter
from association.measures import MEASURES

WORDS = ["otter", "heron", "reed", "weir", "punt", "eel"]


@pytest.mark.parametrize(
    ("seed", "span", "epsilon", "delta", "cramped"),
    [(0, 20, 0.1, 0.4, False), (1, 3, 0.4, 0.9, True), (2, 7, 0.6, 0.05, True)],
)
def test_every_measure_equals_its_definition(
    tmp_path, monkeypatch, seed, span, epsilon, delta, cramped
):
    if cramped:  # Take the paths that a huge corpus takes.
        monkeypatch.setattr(build, "BATCH_BYTES", 500)
        monkeypatch.setattr(build, "RUN_TOKENS", 100)
        monkeypatch.setattr(inverter, "MERGE_BYTES", 200)
        monkeypatch.setattr(batches, "MAX_DECODED", 400)
        monkeypatch.setattr(batches, "MAX_SLICE", 60)
    corpus = random_corpus(seed, WORDS)
    source = write_json_lines(tmp_path / "c.jsonl", map(as_text, corpus))
    cluecraft.index(source, name="c", tables=False)
    pairs = list(itertools.permutations(WORDS, 2))
    expected = [brute_force(corpus, *pair, span, epsilon, delta) for pair in pairs]
    assert set(expected[0]) == set(MEASURES) - {"blend"}
    for name in expected[0]:
        found = cluecraft.score_pairs(
            pairs, corpus="c", measure=name, span=span, epsilon=epsilon, delta=delta
        )
        assert [one.score for one in found] == pytest.approx([row[name] for row in expected]), name


def test_pi_matches_the_papers_example():
    pi = tail_probabilities(4, 400, 20)
    assert pi == pytest.approx([1, 0.8352, 0.4181, 0.0958, 0.0072], abs=5e-5)
    assert cutoffs(4, 400, 20, (0.2, 0.05)) == (3, pi[3], 4, pi[4])


@pytest.mark.parametrize("span", [1, 2, 5, 30])
def test_pi_matches_procedure_1(span):
    for frequency in range(1, 5):
        for length in range(2 * frequency, 20):
            histogram = procedure_1(frequency, length, span + 1)
            tails = [sum(histogram[r:]) / sum(histogram) for r in range(frequency + 1)]
            assert tail_probabilities(frequency, length, span) == tails


def test_pi_stays_a_probability_where_floating_point_would_cancel():
    pi = tail_probabilities(200, 1500, 5)
    assert pi[0] == 1 and pi[-1] > 0 and pi == sorted(pi, reverse=True)


def test_no_window_crosses_the_end_of_a_document(indexed):
    indexed('{"text": "a calm otter"}\n{"text": "heron flies"}', "c.jsonl")
    scores = {
        name: cluecraft.score("otter", "heron", corpus="own", measure=name).score
        for name in ("russian-doll", "csr", "dice", "pmi", "inverse-distance")
    }
    assert scores == {"russian-doll": 0, "csr": 0, "dice": 0, "pmi": -50, "inverse-distance": -50}


def test_the_widest_window_ends_at_a_thousand(indexed):
    indexed("otter " + "x " * 999 + "heron weir")
    near, far = cluecraft.score("otter", "heron", "weir", corpus="own", explain=True)
    assert (near.evidence.windows.counts["1000"], far.evidence.windows.total) == (1, 0)


def test_inverse_distance_holds_for_thousands_of_neighbours(indexed):
    indexed("otter heron " * 3000)
    total = sum((3000 - abs(k)) / (2 * k + 1) ** 2 for k in range(-2999, 3000))
    found = cluecraft.score("otter", "heron", corpus="own", measure="inverse-distance")
    assert found.score == pytest.approx(math.log10(1000 * total / 6000), abs=1e-8)


def test_explanation_of_a_fixed_phrase(indexed):
    padding = "x " * 200
    texts = [f"{padding} traffic jam {padding}"] * 7 + [f"jam traffic {padding}"] + [padding] * 8
    indexed("".join(f'{{"text": "{text}"}}\n' for text in texts), "c.jsonl")
    evidence = cluecraft.score("traffic", "jams", corpus="own", explain=True).evidence
    assert [(w.lemma, w.frequency, w.idf) for w in evidence.words] == [
        ("traffic", 8, 1),
        ("jam", 8, 1),
    ]
    windows, significance = evidence.windows, evidence.significance
    assert (windows.kind, windows.shares["1"]) == ("word boundary", 1)
    assert (windows.in_order, windows.reversed) == (7, 1)
    assert (significance.k, significance.z, significance.significant) == (8, 7, True)
    assert significance.classes == ((0.1, 0.1),)
