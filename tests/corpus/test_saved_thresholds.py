import pytest
from toy_corpora import SETS

import cluecraft
from cluecraft.api.calibrating import sets_named
from cluecraft.api.door import in_force
from cluecraft.corpus import thresholds
from cluecraft.corpus.associator import associator


@pytest.fixture
def sets(tmp_path):
    (tmp_path / "sets.tsv").write_text(SETS)
    return tmp_path / "sets.tsv"


@pytest.mark.parametrize("measure", ["blend", "pmi", "t-test", "association-ratio"])
def test_a_pair_below_chance_never_passes(toy, sets, measure):
    result = cluecraft.calibrate(toy, measure=measure, sets=sets, precision=50, save=True)
    assert result.measures[measure].threshold == 0
    assert cluecraft.score("kettle", "mug", corpus=toy, measure=measure).threshold == 0
    assert cluecraft.related("kettle", corpus=toy, measure=measure).threshold == 0


def test_score_related_and_clues_share_blends_threshold(tmp_path):
    """The corpus is the calibration's own words, so that indexing alone gives a threshold."""
    sets = sets_named("hardcastle")
    words = sorted({word for pair in sets.matches for word in pair})
    topics = sets_named("topics")
    words += sorted({word for pair in topics.matches for word in pair})[::2]
    (tmp_path / "words.txt").write_text(" ".join(words * 3))
    [saved] = [
        one.threshold
        for one in cluecraft.index("words.txt", name="words").thresholds
        if one.measure == "blend"
    ]
    options = {"corpus": "words", "measure": "blend"}
    assert cluecraft.score(*words[:2], **options).threshold == saved
    assert cluecraft.related(words[0], **options).threshold == saved
    assert associator(in_force(), **options).threshold == saved


def test_a_corpus_too_small_to_calibrate_gets_no_threshold(tmp_path, command, caplog):
    (tmp_path / "tiny.txt").write_text("The otter ate a fish. " * 5)
    status, [built], _ = command("index", "tiny.txt", "--name", "tiny", "--json")
    assert (status, built["thresholds"]) == (0, []) and "too small to calibrate" in caplog.text

    caplog.clear()
    status, [result], _ = command("calibrate", "--corpus", "tiny", "--save", "--json")
    assert {one["threshold"] for one in result["measures"].values()} == {None}
    assert (status, result["saved"]) == (0, False) and "too small to calibrate" in caplog.text
    status, printed, _ = command("calibrate", "--corpus", "tiny", "--save", "--plot", "a.svg")
    assert status == 0 and "are saved" not in printed

    for measure in ("blend", "russian-doll"):
        assert cluecraft.score("otter", "fish", corpus="tiny", measure=measure).passed is None
        assert cluecraft.related("otter", corpus="tiny", measure=measure).threshold is None


def test_without_a_threshold_clues_are_written_but_none_passes(toy, caplog):
    clues = cluecraft.generate("plane", corpus=toy)
    assert clues and not any(clue.passed for clue in clues)
    assert "has no threshold for blend" in caplog.text


def test_every_flipped_bit_is_noticed(tmp_path):
    path = tmp_path / thresholds.FILE
    saved = [thresholds.Threshold("csr", {"span": 20}, 1.9440205097198486, 99.5, "all", "index")]
    thresholds.save(tmp_path, path, saved)
    assert thresholds.read(path) == saved
    whole = path.read_bytes()
    for bit in range(8 * len(whole)):
        path.write_bytes((int.from_bytes(whole) ^ 1 << bit).to_bytes(len(whole)))
        with pytest.raises(cluecraft.CorpusError, match="damaged"):
            thresholds.read(path)
