import random
import re
from collections import Counter

import numpy as np
import pytest

from association.indexing import build, gaps, numbering
from association.indexing.inverter import Inverter
from association.reading import text as text_reader
from cluecraft.api.indexing import bulk_lemmatiser
from lexicon.morphology.lemmas import lemma


def index_of(text, folder):
    return build.build_index(text_reader.document(text), folder, str)


def words_of(index):
    lemmas = index.vocabulary.lemmas()
    postings = index.postings(np.arange(len(lemmas)))
    owners = np.repeat(lemmas, np.diff(postings.bounds))
    return owners[np.argsort(postings.positions)].tolist()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("An A-level--or two", "an a-level or two"),
        ("The dog’s bone, the dogs' bones; don’t", "the dog bone the dogs bones don't"),
        ("'Tis 3.14 or 1,000, not 5. 6", "tis 3.14 or 1,000 not 5 6"),
        ("CAFÉ cafe\u0301 “naïve”—Ωμέγα 😀 snake_case", "café café naïve ωμέγα snake case"),
        ("well- known -ish\u00a0end", "well known ish end"),
    ],
)
def test_what_counts_as_a_word(tmp_path, text, words):
    assert words_of(index_of(text, tmp_path)) == words.split()


@pytest.mark.parametrize(
    ("text", "sentences", "paragraphs"),
    [
        ("One. Two! Three? Four", 4, 1),
        ("Mr. J. Otter swam, e.g. here. So did I. Yes", 3, 1),
        ('"Why?" he asked. "No." She left', 3, 1),
        ("One\ntwo\n\nthree\r\n \r\nfour\r\rfive", 4, 4),
        ("see example.com now", 1, 1),
    ],
)
def test_where_sentences_and_paragraphs_end(tmp_path, text, sentences, paragraphs):
    facts = index_of(text, tmp_path).facts
    assert (facts["sentences"], facts["paragraphs"]) == (sentences, paragraphs)


@pytest.mark.parametrize(
    "common", ["", "abc " * 40, "aZ9" * 200 + " " * 12], ids=["odd", "plain", "long"]
)
def test_random_text_agrees_with_a_regular_expression_however_it_is_cut(
    tmp_path, monkeypatch, common
):
    chance = random.Random(0)
    text = "".join(chance.choices("abcXYZéß19 -'’.,\n“\0\"():;/@[`{" + common, k=60_000))
    tokens = re.findall(r"\w+(?:(?:['’-]|(?<=\d)[.,](?=\d))\w+)*", text)
    kept = [token.encode()[:64].decode(errors="ignore") for token in tokens]
    expected = [token.lower().replace("’", "'").removesuffix("'") for token in kept]
    whole = index_of(text, tmp_path / "whole")
    monkeypatch.setattr(text_reader, "CHUNK", 500)
    monkeypatch.setattr(build, "BATCH_BYTES", 1)
    monkeypatch.setattr(build, "RUN_TOKENS", 100)
    cut = index_of(text, tmp_path / "cut")
    assert words_of(whole) == words_of(cut) == expected
    assert whole.facts == cut.facts


def test_a_vocabulary_that_outgrows_the_hash_table(tmp_path):
    words = [f"longerword{number % 70_000}" for number in range(100_000)]
    vocabulary = index_of(" ".join(words), tmp_path).vocabulary
    counts = Counter(words)
    assert vocabulary.frequencies[vocabulary.ids(list(counts))].tolist() == list(counts.values())


def test_strings_that_differ_in_one_byte_or_in_size_are_numbered_apart():
    strings = [b"a" * size for size in range(40)]
    strings += [same[:at] + b"b" + same[at + 1 :] for same in strings for at in range(len(same))]
    met = random.Random(0).choices(strings, k=5000)
    text = np.frombuffer(bytearray(b"".join(met) + bytes(numbering.PADDING)), np.uint8)
    sizes = np.array(list(map(len, met)))
    spans = np.column_stack([np.cumsum(sizes) - sizes, sizes]).astype(np.int32)
    numbers, new = numbering.Numbering()(text, spans)
    distinct = list(dict.fromkeys(met))
    assert new.split(b"\n")[:-1] == distinct
    assert [distinct[number] for number in numbers] == met


def test_positions_are_safe_past_two_to_the_32(tmp_path):
    bases = [0, 2**32 - 2, 2**40, 2**54]
    with (tmp_path / "spill").open("w+b") as spill:
        inverter = Inverter(spill)
        for base in bases:
            inverter.add(np.array([0, 1, 1, 0], np.uint32), base)
        data = np.frombuffer(b"".join(inverter.merged()), np.uint8)
    positions = np.empty(16, np.int64)
    gaps.decode(data, inverter.offsets[:-1].copy(), np.array([0, 8, 16]), positions)
    offsets = ((0, 3), (1, 2))
    assert positions.tolist() == [base + at for word in offsets for base in bases for at in word]


def test_gaps_of_every_width_come_back():
    positions = np.cumsum([2**bits + step for bits in range(52) for step in (-1, 0)])
    data = np.frombuffer(gaps.encode(positions).tobytes() + bytes(gaps.PADDING), np.uint8)
    decoded = np.empty_like(positions)
    gaps.decode(data, np.zeros(1, np.int64), np.array([0, len(positions)]), decoded)
    assert decoded.tolist() == positions.tolist()


def test_the_index_lemmatises_as_queries_do():
    forms = ["cups", "ran", "geese", "news", "building", "zzzs", "cafés", "better"]
    assert list(map(bulk_lemmatiser(), forms)) == list(map(lemma, forms))
