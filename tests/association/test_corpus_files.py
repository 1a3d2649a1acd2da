import bz2
import gzip
import json
import lzma
import sys

import nltk.data
import pytest
from nltk.corpus.reader import PlaintextCorpusReader, TaggedCorpusReader

import cluecraft
from association.reading import text as text_reader

TEXT = "The café’s otters swam.\nA heron watched.\n\nThe otter left the café.\n"
LINE = json.dumps({"id": 1, "text": TEXT}, ensure_ascii=False) + "\n"
SAVED = {
    "plain.txt": TEXT.encode(),
    "bom.txt": TEXT.encode("utf-8-sig"),
    "notepad.TXT": TEXT.replace("\n", "\r\n").encode("utf-16"),
    "western.txt": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "mac.txt": TEXT.replace("\n", "\r").encode(),
    "a.txt.gz": gzip.compress(TEXT.encode()),
    "a.jsonl": f"\n{LINE}\r\n".encode(),
    "bom.jsonl": LINE.encode("utf-8-sig"),
    "powershell.jsonl": LINE.encode("utf-16"),
    "a.jsonl.xz": lzma.compress(LINE.encode()),
    "bom.json": f"\n{LINE}".encode("utf-8-sig"),
    "a.json.bz2": bz2.compress(LINE.encode()),
}


@pytest.mark.parametrize("file", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(indexed, file):
    built = indexed(SAVED[file], file)
    assert (built.tokens, built.sentences, built.paragraphs, built.documents) == (12, 3, 2, 1)
    found = cluecraft.score("Café", "otter", corpus="own", measure="dice-sentence")
    assert found.score == 1


def test_each_file_of_a_folder_is_a_document(tmp_path, caplog):
    (tmp_path / "texts" / "more").mkdir(parents=True)
    files = {"a.txt": "otter", "more/b.txt": "heron", "e.txt": "", ".DS_Store": "x", "c.png": "x"}
    for name, content in files.items():
        (tmp_path / "texts" / name).write_text(content)
    built = cluecraft.index(tmp_path / "texts", name="own", tables=False)
    assert (built.tokens, built.documents) == (2, 2)
    assert "skipped as not corpus text: 1" in caplog.text


@pytest.mark.skipif(sys.platform == "win32", reason="making a link takes a privilege")
def test_a_linked_folder_is_read_once_and_a_broken_link_is_named(tmp_path):
    for folder in ("texts", "elsewhere"):
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "a.txt").write_text("otter")
    (tmp_path / "texts" / "more").symlink_to(tmp_path / "elsewhere")
    (tmp_path / "elsewhere" / "back").symlink_to(tmp_path / "texts")
    assert cluecraft.index("texts", name="own", tables=False).documents == 2
    (tmp_path / "texts" / "gone.txt").symlink_to("nowhere")
    with pytest.raises(cluecraft.FileError, match=r"gone\.txt: No such file"):
        cluecraft.index("texts", name="other", tables=False)


def test_an_empty_name_is_not_the_current_folder(tmp_path):
    (tmp_path / "a.txt").write_text("otter")
    with pytest.raises(cluecraft.FileError, match="empty"):
        cluecraft.index("", name="own", tables=False)


def test_json_lines_joined_from_files_with_byte_order_marks(indexed):
    assert indexed(LINE.encode("utf-8-sig") * 2, "all.jsonl").documents == 2


def test_nltk_corpora(tmp_path, monkeypatch):
    monkeypatch.setattr(nltk.data, "path", [str(tmp_path)])
    (tmp_path / "a.pos").write_text("The/at otter/nn swam/vb ./.\nA/at heron/nn\n\nEnd/nn\n")
    (tmp_path / "a.txt").write_text("An A-level otter.")
    tagged = cluecraft.index(TaggedCorpusReader(str(tmp_path), r".*\.pos"), name="a", tables=False)
    assert (tagged.tokens, tagged.sentences, tagged.paragraphs) == (6, 3, 2)
    plain = PlaintextCorpusReader(str(tmp_path), r".*\.txt")
    assert cluecraft.index(plain, name="b", tables=False).tokens == 3
    with pytest.raises(cluecraft.FileError, match="not installed"):
        cluecraft.index("nltk:brown", name="c")


def test_one_enormous_line_and_one_enormous_word(indexed):
    assert indexed("otter,heron," * 250_000).tokens == 500_000
    assert indexed("a" * 900_000 + " otter").tokens == 2


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_first_accent_may_come_late_and_on_the_edge_of_a_chunk(indexed, encoding):
    indexed(("x " * (text_reader.CHUNK - 1) + " é otter café").encode(encoding))
    assert cluecraft.score("otter", "café", corpus="own").score > 0


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("a.jsonl", LINE.encode() + b'{"text": "cut', "line 2, column"),
        ("a.jsonl", b'{"text": "otter"\n', "line 1, column 17"),
        ("a.jsonl", b'{"text": "an \xfc otter"}', "line 1.*UTF-8"),
        ("a.jsonl", b'{"text": ["otter"]}', 'line 1: expected an object with a "text"'),
        ("a.jsonl", b'{"body": "otter"}', 'line 1: expected an object with a "text"'),
        ("a.jsonl", b'{"text": "' + b"a " * 600 + b'"}', "line 1: over"),
        ("a.txt.xz", lzma.compress(TEXT.encode())[:-20], "after byte"),
        ("a.txt", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0", "is not a text file"),
        ("a.txt", "café\n".encode() * 250_000 + b"caf\xe9 x", "line 250001"),
        ("a.jsonl", LINE.encode() + LINE.encode("cp1252"), "line 2.*UTF-8"),
        ("a.json", b'[\n{"text": "otter"}\n]', "one JSON object a line"),
        ("a.tar.gz", gzip.compress(b"otter"), "unpack"),
        ("a.zip", b"otter", "not a zip"),
        ("a.txt", b" ... ", "no words"),
    ],
    ids=range(14),
)
def test_a_malformed_file_is_named_with_the_place(indexed, monkeypatch, file, content, cause):
    monkeypatch.setattr(text_reader, "MAX_JSON_LINE", 1000)
    with pytest.raises(cluecraft.FileError, match=cause) as refusal:
        indexed(content, file)
    assert file in str(refusal.value)
    assert [corpus.name for corpus in cluecraft.corpora()] == ["bundled"]
