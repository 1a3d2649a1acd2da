import io
import random
import zipfile
from collections import Counter

import nltk.data
import pytest
from nltk.corpus.reader import BNCCorpusReader

import cluecraft
from association.errors import SourceError
from association.reading.sources import SourceText
from cluecraft.api.door import in_force
from cluecraft.corpus.opened import corpus_named


def w(text, headword=None):
    return f'<w c5="NN1" hw="{headword or text.strip().lower()}" pos="SUBST">{text}</w>'


POSSESSIVE = "'s "
HEADER = f"<teiHeader><p><s n='0'>{w('Header ')}</s></p></teiHeader>"
WRITTEN = f"""<bncDoc xml:id="ZZ0"><teiHeader><title>Rivers</title></teiHeader><wtext><div>
<head><s n="1">{w("Geese", "goose")}</s></head>
<p><s n="2"><mw c5="AV0">{w("Of ")}{w("course ")}</mw><hi><corr>{w("otters ", "otter")}</corr></hi>
{w("do")}{w("n't ", "not")}{w("knit")}<c c5="PUN">.</c></s><s n="3"><gap/></s>
<s n="4">{w("Mr. ")}{w("Heron")}{w(POSSESSIVE)}{w("saw ", "see")}{w("R&amp;D", "r&amp;d")}</s></p>
<list><item><s n="5">{w("A ")}{w("saw ")}{w("", "hidden")}</s></item></list>
</div></wtext></bncDoc>"""
SPOKEN = f"""<?xml version="1.0"?><!-- talk --><bncDoc xml:id="ZZ1"><teiHeader/><stext>
<u><s n="1">{w("otter ")}<pause/><trunc>{w("kn ")}</trunc></s><s n="2">{w("geese", "goose")}</s></u>
<u><s n="3">{w("saw", "see")}<unclear/></s></u></stext></bncDoc>"""


def zipped(files, method=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


FILES = {
    "2554/download/Texts/Z/ZZ/ZZ0.xml": WRITTEN,
    "2554/download/Texts/Z/ZZ/ZZ1.xml": SPOKEN,
    "2554/download/XML/bncHdr.xml": "<teiHeader>not text</teiHeader>",
    "2554/licence.txt": "This is no part of the corpus.",
}


def frequencies(name):
    vocabulary = corpus_named(in_force(), name).scorer.vocabulary
    return dict(zip(vocabulary.lemmas(), vocabulary.frequencies.tolist(), strict=True))


def test_headwords_agree_with_nltk_zipped_or_not(tmp_path, indexed, monkeypatch):
    zipfile.ZipFile(io.BytesIO(zipped(FILES))).extractall(tmp_path / "bnc")
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    reader = BNCCorpusReader(str(tmp_path / "bnc"), r".*ZZ\d\.xml", lazy=False)
    built = [
        cluecraft.index(tmp_path / "bnc", name="folder", tables=False),
        indexed(zipped(FILES), "2554.zip", "zip"),
        indexed(zipped({"2554.zip": zipped(FILES), "readme.txt": "x"}), "all.zip", "nested"),
    ]
    for corpus in built:
        assert frequencies(corpus.name) == Counter(w for w in reader.words(stem=True) if w != ".")
        assert corpus.sentences == sum(map(bool, reader.sents()))
        assert (corpus.documents, corpus.paragraphs) == (2, 5)


def test_queries_use_the_corpus_own_headwords(indexed):
    indexed(zipped(FILES), "2554.zip")
    found = cluecraft.score("Geese", "saw", "see", "n't", corpus="own", explain=True)
    words = [found[0].evidence.words[0], *(one.evidence.words[1] for one in found)]
    assert [word.lemma for word in words] == ["goose", "saw", "see", "not"]


def test_the_header_is_not_text(indexed):
    assert indexed(f"<bncDoc>{HEADER}<wtext><s>{w('a')}</s></wtext></bncDoc>", "a.xml").tokens == 1


def test_spoken_bnc2014_leaves_out_punctuation(indexed):
    words = '<w lemma="otter" class="SUBST">otters</w><w lemma="PUNC" class="STOP">?</w>'
    indexed(f'<text id="S1">\n<u n="1">{words}</u><u n="2">{words}</u></text>', "S1-tgd.xml")
    assert frequencies("own") == {"otter": 2}


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<bncDoc>\n<s><w>a</s></bncDoc>", "line 2, column 10: mismatched tag"),
        (WRITTEN[:-40], "line 6"),
        ('<!DOCTYPE bncDoc [<!ENTITY a "b">]><bncDoc><w>&a;</w></bncDoc>', "entity"),
        ('<!DOCTYPE bncDoc [<!ATTLIST w hw CDATA "b">]><bncDoc><w/></bncDoc>', "attribute"),
        ("<bncDoc>" + "<hi>" * 500, "nested"),
        ("<bncDoc><w hw='" + "a" * 5_000_000, "over 4 MB"),
        ("<html><p>words</p></html>", "holds no"),
    ],
    ids=range(7),
)
def test_bad_xml_is_named_with_its_place(indexed, content, cause):
    with pytest.raises(cluecraft.FileError, match=rf"bad\.xml.*{cause}"):
        indexed(content, "bad.xml")


def test_zips_nested_too_deep_or_too_tight_are_refused(indexed, monkeypatch):
    content = zipped({"a.txt": "otter"})
    for _ in range(3):
        content = zipped({"inner.zip": content})
    with pytest.raises(cluecraft.FileError, match="nested more than 3 deep"):
        indexed(content, "deep.zip")
    monkeypatch.setattr("association.reading.files.FREE_EXPANSION", 0)
    with pytest.raises(cluecraft.FileError, match="200 times its size"):
        indexed(zipped({"a.txt": " " * 3_000_000}), "tight.zip")


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_a_zip_whose_unpacking_cannot_be_bounded_is_refused(indexed, method):
    with pytest.raises(cluecraft.FileError, match="unzip it and index the folder"):
        indexed(zipped({"a.txt": "otter"}, method), "a.zip")


def test_a_path_that_leaves_the_zip_writes_nothing(indexed, tmp_path):
    assert indexed(zipped({"../outside.txt": "otter heron"}), "a.zip").tokens == 2
    assert not list(tmp_path.parent.glob("**/outside.txt"))


@pytest.mark.parametrize("file", ["a.xml", "a.zip", "a.jsonl"])
def test_mangled_files_are_read_or_refused_in_one_line(tmp_path, file):
    clean = {"a.xml": WRITTEN.encode(), "a.zip": zipped(FILES), "a.jsonl": b'{"text": "a b"}\n' * 9}
    chance, refusals = random.Random(0), []
    for _ in range(300):
        content = bytearray(clean[file])
        for _ in range(chance.randint(1, 3)):
            content[chance.randrange(len(content))] = chance.randrange(256)
        (tmp_path / file).write_bytes(content)
        try:
            assert list(SourceText([tmp_path / file]))
        except SourceError as error:
            refusals.append(str(error))
    assert refusals and all(file in message for message in refusals)
