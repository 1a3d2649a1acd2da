import hashlib
import json
import random

import numpy as np
import pytest

from cluecraft.build.lexicon.thesaurus import Row, read_thesaurus
from cluecraft.build.lexicon.vectors import Vectors
from cluecraft.build.lexicon.writer import write_tables
from lexicon.storage.files import data_path
from lexicon.storage.tables import LEXICON, MANIFEST, PHRASES, KeyedTable


def test_a_keyed_table_answers_like_a_dictionary(tmp_path):
    chance = random.Random(0)

    def text(longest):
        return "".join(chance.choices("abcé '", k=chance.randint(1, longest)))

    table = {text(6): text(chance.choice([9] * 200 + [9000])) for _ in range(5000)}
    write_tables(tmp_path, {"test": table}, {})
    keyed = KeyedTable(tmp_path / "test.keyed")
    assert dict(keyed.items()) == table
    for key in [*table, *(text(7) for _ in range(2000)), "", "a\tb", "\n", "zzz"]:
        assert keyed.get(key) == table.get(key)


def test_a_table_that_is_no_longer_made_does_not_linger(tmp_path):
    write_tables(tmp_path, {"old": {"a": "b"}}, {})
    write_tables(tmp_path, {"new": {"a": "b"}}, {})
    assert {path.name for path in tmp_path.iterdir()} == {"new.keyed", MANIFEST}


@pytest.mark.parametrize("name", [LEXICON, PHRASES])
def test_the_bundled_tables_match_their_manifest(name):
    folder = data_path(name)
    checksums = json.loads((folder / MANIFEST).read_text())["sha256"]
    files = (path for path in folder.iterdir() if path.name != MANIFEST)
    assert {p.name: hashlib.sha256(p.read_bytes()).hexdigest() for p in files} == checksums


def test_slips_in_the_thesaurus_cost_only_themselves(tmp_path):
    rows = [
        "word\tpos\tcues",
        "",
        "dog\tNoun\thound,>pet , <setter say, K9",
        "cat\tn",
        "dog\tv\ttail\t",
    ]
    (tmp_path / "a.tsv").write_text("\r\n".join(rows), encoding="utf-8-sig")
    assert read_thesaurus(tmp_path) == [
        Row("dog", "n", 0, (("hound", "synonym"), ("pet", "broader"), ("setter", "example"))),
        Row("dog", "v", 1, (("tail", "synonym"),)),
    ]


@pytest.mark.parametrize(
    ("content", "cause"), [(b"dog;n;hound\n", "tabs"), (b"caf\xe9\tn\tbar\n", "not UTF-8")]
)
def test_an_unreadable_thesaurus_is_not_silently_empty(tmp_path, content, cause):
    (tmp_path / "a.tsv").write_bytes(content)
    with pytest.raises(ValueError, match=f"a.tsv.*{cause}"):
        read_thesaurus(tmp_path)


def test_what_an_earlier_build_cached_does_not_change_this_one(tmp_path, monkeypatch):
    monkeypatch.setattr(Vectors, "_encode", staticmethod(lambda text: np.full(384, len(text))))
    Vectors(tmp_path / "cache.npz").add(["old", "Both"])
    vectors = Vectors(tmp_path / "cache.npz")
    vectors.add(["both", "fresh"])
    assert [text in vectors for text in ("old", "both", "fresh")] == [False, True, True]
    assert vectors.of(["fresh", "both"])[:, 0].tolist() == [5, 4]
