import errno
import json
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

import cluecraft

STOPPED_BUILD = """
import os, cluecraft
cluecraft.index("new.txt", name="own", force=True, progress=lambda stage, done: os._exit(9))
"""


@pytest.fixture
def own(indexed, tmp_path):
    (tmp_path / "new.txt").write_text("a quite different text")
    return indexed("otter heron")


def assert_untouched(own):
    assert cluecraft.corpora()[1:] == (own,)
    assert cluecraft.score("otter", "heron", corpus="own", measure="dice").score == 1


def builds(home):
    return list(home.glob("corpora/*/build-*"))


def test_replacing_takes_force(own, home):
    with pytest.raises(cluecraft.CorpusError, match="--force"):
        cluecraft.index("new.txt", name="own")
    assert_untouched(own)
    cluecraft.index("new.txt", name="own", tables=False, force=True)
    assert cluecraft.score("otter", "heron", corpus="own").score is None
    assert len(builds(home)) == 1


def test_a_killed_build_leaves_the_old_corpus_and_the_next_build_tidies_up(own, home):
    assert subprocess.run([sys.executable, "-c", STOPPED_BUILD]).returncode == 9
    assert len(builds(home)) == 2
    other = cluecraft.index("new.txt", name="other", tables=False)
    assert len(builds(home)) == 2
    cluecraft.corpora(remove=other.name)
    assert_untouched(own)


@pytest.mark.parametrize("removing", [False, True])
def test_files_that_windows_kept_are_deleted_by_a_later_query(own, home, monkeypatch, removing):
    def all_but_mapped_files(folder, ignore_errors):
        for path in folder.rglob("*"):
            if path.is_file() and path.suffix != ".bin":
                path.unlink()

    with monkeypatch.context() as patch:
        patch.setattr(shutil, "rmtree", all_but_mapped_files)
        cluecraft.index("new.txt", name="own", tables=False, force=True)
        listed = cluecraft.corpora(remove="own" if removing else None)
    assert [corpus.tokens for corpus in listed[1:]] == ([] if removing else [4])
    assert len(builds(home)) == 2
    subprocess.run([sys.executable, "-m", "cluecraft", "score", "otter", "fish"], check=True)
    assert len(builds(home)) == (0 if removing else 1)


def test_tidying_spares_a_corpus_whose_pointer_is_damaged(own, home):
    (home / "corpora" / "own" / "current").write_text("build-0")
    assert "damaged" in cluecraft.corpora()[1].problem
    assert len(builds(home)) == 1


@pytest.mark.parametrize(
    ("failure", "status"),
    [(OSError(errno.ENOSPC, "No space left"), 2), (MemoryError(), 2), (KeyboardInterrupt(), 130)],
)
def test_a_full_disk_or_ctrl_c_loses_nothing(own, home, command, monkeypatch, failure, status):
    def fail(descriptor):
        raise failure

    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", fail)
        found, _, errors = command("index", "new.txt", "--name", "own", "--force")
    assert found == status and errors.count("\n") <= 1
    assert_untouched(own)
    assert len(builds(home)) == 1


def test_a_second_build_of_one_name_is_refused_and_another_name_is_not(own):
    def meanwhile(stage, done):
        with pytest.raises(cluecraft.CorpusError, match="another process"):
            cluecraft.index("new.txt", name="own", force=True)
        cluecraft.index("new.txt", name="other", tables=False, force=True)

    cluecraft.index("new.txt", name="own", tables=False, force=True, progress=meanwhile)
    assert [corpus.tokens for corpus in cluecraft.corpora()[1:]] == [4, 4]


def test_thresholds_saved_at_once_are_all_kept(indexed, tmp_path):
    indexed("otter fish baker bread")
    (tmp_path / "sets.tsv").write_text("river\totter\tfish\nbakery\tbaker\tbread\n")
    names = ["dice", "pmi", "csr", "llr"]

    def save(name):
        cluecraft.calibrate("own", measure=name, sets="sets.tsv", save=True)

    list(ThreadPoolExecutor(4).map(save, names))
    assert {one.measure for one in cluecraft.corpora()[1].thresholds} == set(names)


def test_any_truncated_file_is_refused(own, home):
    paths = list(home.glob("corpora/own/*/index/*"))
    assert paths
    for path in paths:
        whole = path.read_bytes()
        path.write_bytes(whole[: len(whole) // 2])
        with pytest.raises(cluecraft.CorpusError, match="damaged"):
            cluecraft.score("otter", "heron", corpus="own")
        assert path.name in cluecraft.corpora()[1].problem
        path.write_bytes(whole)
    assert_untouched(own)


def test_changed_bytes_are_refused(own, home):
    [path] = home.glob("corpora/own/*/index/positions.bin")
    path.write_bytes(bytes(path.stat().st_size))
    with pytest.raises(cluecraft.CorpusError, match="checksum"):
        cluecraft.score("otter", "heron", corpus="own")


def test_changed_tables_are_refused(toy, home):
    [path] = home.glob("corpora/toy/*/tables/vectors.bin")
    path.write_bytes(bytes(path.stat().st_size))
    with pytest.raises(cluecraft.CorpusError, match="checksum"):
        cluecraft.related("kettle", corpus=toy, measure="blend")


def test_a_changed_manifest_is_refused(own, home):
    [path] = home.glob("corpora/own/*/index/manifest.json")
    path.write_text(path.read_text().replace('"tokens": 2', '"tokens": 3'))
    with pytest.raises(cluecraft.CorpusError, match="damaged"):
        cluecraft.score("otter", "heron", corpus="own")


def test_a_corpus_with_no_seal_opens(own, home):
    [path] = home.glob("corpora/own/*/seal")
    path.unlink()
    assert_untouched(own)


def test_a_threshold_that_is_no_number_is_refused(toy, home):
    [tables] = home.glob("corpora/toy/*/tables")
    record = {"measure": "csr", "parameters": {}, "precision": 95, "sets": "", "source": "tables"}
    (tables / "thresholds.json").write_text(json.dumps([record | {"threshold": "high"}]))
    with pytest.raises(cluecraft.CorpusError, match=r"thresholds\.json is damaged"):
        cluecraft.related("kettle", corpus=toy)


def test_removing_a_corpus(own, home):
    assert [corpus.name for corpus in cluecraft.corpora(remove="own")] == ["bundled"]
    assert not builds(home)


@pytest.mark.parametrize("name", ["../up", "a/b", "", ".hidden", "bundled"])
def test_names_that_cannot_be_used(own, name):
    with pytest.raises(cluecraft.InputError):
        cluecraft.index("new.txt", name=name)
