import itertools
import random

import numpy as np
import pytest
from toy_corpora import SETS

import cluecraft
from association.calibration import second_test
from association.errors import SourceError
from association.topics import read_sets
from cluecraft.api.calibrating import sets_named
from cluecraft.api.door import in_force
from cluecraft.corpus.associator import associator
from cluecraft.corpus.opened import corpus_named


@pytest.fixture
def sets(tmp_path):
    (tmp_path / "sets.tsv").write_text(SETS)
    return tmp_path / "sets.tsv"


def test_hardcastles_sets_have_the_papers_sizes():
    sets = sets_named("hardcastle")
    assert (len(sets.matches), len(sets.mismatches)) == (928, 790)


@pytest.mark.parametrize(("measure", "precision"), [("blend", 99.5), ("dice", 95), ("csr", 100)])
def test_the_threshold_is_the_lowest_that_reaches_the_precision(measure, precision):
    sets = sets_named("hardcastle")
    matches, mismatches = (
        [
            -9 if one.score is None else one.score
            for one in cluecraft.score_pairs(p, measure=measure)
        ]
        for p in (sets.matches, sets.mismatches)
    )
    enough = [t for t in mismatches if 100 * sum(s <= t for s in mismatches) >= precision * 790]
    result = cluecraft.calibrate(sets="hardcastle", precision=precision).measures[measure]
    assert result.threshold == min(enough)
    assert result.recall == sum(score > min(enough) for score in matches) / 928
    assert result.threshold_interval[0] <= result.threshold <= result.threshold_interval[1]


def test_the_interval_is_that_of_resampling():
    scores = [one.score for one in cluecraft.score_pairs(sets_named("hardcastle").mismatches)]
    scores, chance = [score or 0 for score in scores], random.Random(0)
    resampled = [sorted(chance.choices(scores, k=790))[750] for _ in range(500)]
    result = cluecraft.calibrate(sets="hardcastle", precision=95).measures["blend"]
    assert result.threshold_interval == pytest.approx(np.quantile(resampled, [0.025, 0.975]), 0.08)


def test_overlap_counts_both_sides():
    result = second_test({"near": np.array([0.9, 0.3]), "nonsense": np.array([0.5, 0.1])}, 0.5)
    assert (result.overlap, result.recall, result.precision) == (0.5, {"near": 0.5}, 1)


def test_the_bundled_thresholds_are_calibrations_output():
    results = cluecraft.calibrate().measures.items()
    assert results
    for name, result in results:
        assert associator(in_force(), measure=name).threshold == result.threshold


def test_the_default_threshold_holds_on_topics_it_has_not_seen():
    members = "mountain glacier avalanche|camera lens tripod|barber razor shampoo|chess pawn"
    associates = "summit climb slope|photograph shutter zoom|hair shave comb|checkmate gambit"
    groups = list(zip(members.split("|"), associates.split("|"), strict=True))
    passed = {True: [], False: []}
    for (a, (words, _)), (b, (_, others)) in itertools.product(enumerate(groups), repeat=2):
        pairs = list(itertools.product(words.split(), others.split()))
        passed[a == b] += [one.passed for one in cluecraft.score_pairs(pairs)]
    assert np.mean(passed[True]) > 0.7 and np.mean(passed[False]) < 0.015


def test_saved_thresholds_belong_to_their_corpus_and_parameters(toy, sets):
    def scored(**options):
        return cluecraft.score("kettle", "mug", corpus=toy, measure="csr", **options)

    bundled = associator(in_force(), measure="csr").threshold
    assert (scored().threshold, scored().passed) == (None, None)
    result = cluecraft.calibrate(toy, sets=sets, save=True)
    assert len(result.measures) == 17 and result.measures["russian-doll"].recall == 1
    assert scored().threshold == result.measures["csr"].threshold
    assert scored(span=5).threshold is None
    assert associator(in_force(), toy, "blend").threshold == result.measures["blend"].threshold
    assert associator(in_force(), measure="csr").threshold == bundled


def test_saving_for_the_bundled_tables_stays_in_the_users_home(home):
    before = associator(
        in_force(),
    ).threshold
    result = cluecraft.calibrate(precision=90, save=True)
    assert (
        associator(
            in_force(),
        ).threshold
        == result.measures["blend"].threshold
        < before
    )
    assert list(home.glob("bundled/*.json"))


def test_missing_words_are_reported_and_never_pass(toy, sets):
    sets.write_text(SETS.replace("kettle", "samovar"))
    result = cluecraft.calibrate(toy, measure="dice", sets=sets)
    assert "samovar" in result.missing and result.measures["dice"].recall == 40 / 45


def test_associates_counted_from_the_index_take_the_index_threshold(toy, sets):
    cluecraft.calibrate(toy, sets=sets, save=True)
    corpus_named(in_force(), toy).thresholds_file("index").unlink()
    assert cluecraft.related("kettle", corpus=toy).threshold is not None
    counted = cluecraft.related("the", corpus=toy)
    assert counted.related and counted.threshold is None


def test_the_papers_preset():
    assert cluecraft.score("coffee", "mug", threshold="paper").threshold == 0.4
    with pytest.raises(cluecraft.InputError, match="not csr"):
        associator(in_force(), measure="csr", threshold="paper")


def test_the_plot(tmp_path):
    cluecraft.calibrate(sets="hardcastle", plot="figures.svg")
    assert "Recall against precision" in (tmp_path / "figures.svg").read_text()


def test_a_plot_replaces_a_file_only_with_force(tmp_path, command):
    (tmp_path / "mine.svg").write_text("my drawing")
    arguments = "calibrate", "--sets", "hardcastle", "--measure", "dice", "--plot", "mine.svg"
    status, _, errors = command(*arguments)
    assert status == 2 and "--force" in errors
    assert (tmp_path / "mine.svg").read_text() == "my drawing"
    assert command(*arguments, "--force")[0] == 0
    assert "<svg" in (tmp_path / "mine.svg").read_text()


@pytest.mark.parametrize(
    "saved",
    [
        SETS.replace("\t", ",").replace("\n", "\r\n"),
        "My sets;;\n;;\n" + SETS.replace("\t", ";").upper().replace(" ", ", "),
        SETS.split("\n", 1)[1],
        "\n".join(",".join(f'"{c}"' for c in row.split("\t")[::-1]) for row in SETS.splitlines()),
    ],
    ids=["commas", "title and semicolons", "no header", "reordered and quoted"],
)
def test_sets_as_people_save_them(saved):
    assert read_sets(saved, "x") == read_sets(SETS, "x")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SETS + "lone\tword\n", "line 5: expected a topic"),
        (SETS.split("\n", 1)[1] + "pets\tcat\tvet\tzoo\n", "no other topic called 'zoo'"),
        ("topic\tassociates\tagainst\na\tcat\tb\nb\tsun\ta\n", "line 1: a header must name"),
        ("pets\tcat\tvet\n", "two topics"),
    ],
)
def test_bad_sets_are_named(text, cause):
    with pytest.raises(SourceError, match=cause):
        read_sets(text, "x")
