import itertools

import pytest

import cluecraft
from cluecraft import plugins
from cluecraft.corpus import measures


def test_score_prints_one_object_a_pair(command):
    status, [mug, unknown], _ = command("score", "coffee", "mug", "qzx", "--json")
    assert status == 0 and mug["passed"] and mug["score"] > mug["threshold"]
    assert (unknown["score"], unknown["passed"], unknown["missing"]) == (None, False, ["qzx"])


def test_a_batch_keeps_its_order_and_goes_past_bad_lines(command, tmp_path):
    (tmp_path / "pairs").write_text("coffee\tmug\nlonely\ncup\tcups\r\n\ntea,pot\n")
    status, lines, _ = command("score", "--from", "pairs", "--json")
    assert status == 0
    assert [line.get("word2", "error" in line) for line in lines] == ["mug", True, True, "pot"]


def test_related_is_ranked_and_limited(command):
    _, [found], _ = command("related", "violins", "-n", 8, "--json")
    scores = [one["score"] for one in found["related"]]
    assert len(scores) == 8 and scores == sorted(scores, reverse=True)
    assert {"cello", "piano"} & {one["word"] for one in found["related"]}


def test_calibrate_gives_the_promised_fields(command):
    _, [found], _ = command("calibrate", "--sets", "hardcastle", "--json")
    assert (found["corpus"], found["precision"]) == ("bundled", 99.5)
    doll = found["measures"]["russian-doll"]
    assert 0 < doll["recall"] == doll["recall_at"]["99.5"] < doll["recall_at"]["95.0"] < 1


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        ("score kettle mug --corpus toy --explain", "E(Z)"),
        ("score coffee mug --explain", "IDF"),
        ("related [bold]qzx", "lack '[bold]qzx'"),
        ("corpora", "toy: 27,010 words"),
        ("calibrate --sets hardcastle", "paper, BNC"),
        ("evaluate gold.tsv", "Table 4"),
    ],
)
def test_output_for_people_fits_a_narrow_terminal(
    command, toy, monkeypatch, tmp_path, arguments, shown
):
    monkeypatch.setenv("COLUMNS", "60")
    (tmp_path / "gold.tsv").write_text("cat\tdog\t7\nsun\tcup\t1\n")
    status, output, _ = command(*arguments.split())
    assert status == 0 and shown in output and "…" not in output


def test_a_table_too_wide_is_split_and_no_name_is_folded(command, monkeypatch, tmp_path):
    monkeypatch.setenv("COLUMNS", "60")
    words = ["cat", "dog", "sun", "cup", "tea", "pot", "king"]
    rows = [f"{a}\t{b}\t{len(a + b)}\n" for a, b in itertools.combinations(words, 2)]
    files = [tmp_path / f"ratings{number}.tsv" for number in range(8)]
    for file in files:
        file.write_text("".join(rows))
    last_table = command("evaluate", *files)[1].partition("Table 5")[2]
    assert all(file.stem in last_table for file in files) and "russian-doll" in last_table
    assert max(map(len, last_table.splitlines())) <= 60


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("score coffee", "two words"),
        ("score cup Cups", "same word"),
        ("score a b --measure nonesuch", "unknown measure"),
        ("score a b --measure pmi", "needs --corpus"),
        ("score a b --measure csr --span 5", "needs --corpus"),
        ("score a b --corpus nonesuch", "no corpus called"),
        ("score a b --epsilon 1", "epsilon must"),
        ("score a b --span 0", "span must"),
        ("score a b --threshold nan", "a threshold is"),
        ("related ?!", "not a word"),
        ("index nonesuch.txt --name a", "nonesuch.txt: No such file"),
        ("index ~nonesuch/a.txt --name a", "a.txt: No such file"),
        ("related mug -n 1001", "1 to 1000"),
        ("index . --name a --measure sci", "order of the words"),
        ("corpora --remove nonesuch", "no corpus called"),
        ("calibrate --precision 0.995", "percentage"),
        ("calibrate --plot figures.doc", "must end in"),
        ("evaluate nonesuch.tsv", "cannot read"),
    ],
)
def test_bad_input_gets_one_line(command, arguments, cause):
    status, output, errors = command(*arguments.split())
    assert (status, output, errors.count("\n")) == (2, "", 1) and cause in errors


@pytest.fixture
def added(monkeypatch):
    entries = {
        "meetings": lambda counts: counts.close,
        "crashes": lambda counts: 1 / 0,
        "scalar": lambda counts: 1.0,
        "nonsense": 42,
        "pmi": lambda counts: counts.fx,
    }
    monkeypatch.setattr(plugins, "load", lambda group: entries if "measures" in group else {})
    measures._added.cache_clear()
    yield
    measures._added.cache_clear()


def test_a_plugged_in_measure_works_and_broken_ones_are_named(added, indexed, caplog):
    indexed("jacket rain jacket rain")
    assert cluecraft.score("jacket", "rain", corpus="own", measure="meetings").score == 2
    calibrated = cluecraft.calibrate("own", sets="hardcastle").measures
    assert "meetings" in calibrated and "crashes" not in calibrated
    for name in ("crashes", "scalar", "nonsense", "pmi"):
        assert f"skipped the plugin '{name}'" in caplog.text
