"""The scanner against expat, which reads the whole text."""

import random
from itertools import chain

import pytest

from association.errors import SourceError
from association.reading import bnc
from association.reading.sources import SourceText

SPELLINGS = ["otter ", "Geese", "", " ", " a", "a  b", "a\tb\r\n", "café ", "it’s", "R&amp;D",
             "&#233;", "x" * 30, "y" * 31, "z" * 120, "a\xa0b", "1>0", "]]"]  # fmt: skip
TAGS = ["s", "p", "u", "hi", "mw", "c", "teiHeader", "header", "xteiHeader", "encodingDesc", "div"]
STARTS = ["", "\ufeff", '<?xml version="1.0" encoding="UTF-8"?>\r\n', "<?xml version='1.0'?>"]
DAMAGE = [*(bytes([byte]) for byte in b"<>/=\"' &;!-?w\0\1\n\x0b\xc3\xa9\xfb\xfc\xff"), b"", b"]]>",
          b"\xef\xbf\xbe", b"<w/>", b"<s>", b"</s>", b' hw="a"', b"<![CDATA[<w>a</w>]]>", b"&#0;",
          b"<!--", b"-->", b"<?a b?>", b' class="&#83;TOP"', b"<hi/>"]  # fmt: skip


def element(chance, depth):
    kind = chance.random()
    if kind < 0.6 or not depth:
        names = chance.sample(["c5", "hw", "lemma", "class", "xml:id"], chance.randrange(4))
        values = (f' {name}="{chance.choice([*SPELLINGS, "STOP", "STOP"])}"' for name in names)
        return f"<w{''.join(values)}>{chance.choice(SPELLINGS)}</w>"
    if kind < 0.7:
        return chance.choice(["<!-- <w>no</w> -->", "\n", "‘", "&lt;", "<s/>", "<pb n='é' />"])
    tag = chance.choice(TAGS)
    inner = "".join(element(chance, depth - 1) for _ in range(chance.randrange(1, 5)))
    return f"<{tag}>{inner}</{tag}>"


def document(chance):
    body = "".join(element(chance, 3) for _ in range(3))
    return f"{chance.choice(STARTS)}<bncDoc>{body}</bncDoc>\n".encode()


def by_expat(content):
    try:
        return b"".join(chain.from_iterable(bnc.parsed("", [content])))
    except SourceError:
        return None


def test_ordinary_markup_is_scanned_and_reads_the_same():
    chance = random.Random(0)
    for _ in range(1000):
        content = document(chance)
        assert bnc.quickly_read(content) == by_expat(content) is not None, content


def test_damaged_markup_reads_the_same_or_is_left_to_the_parser():
    chance, scanned = random.Random(1), 0
    for _ in range(6000):
        content = document(chance)
        for _ in range(chance.randint(1, 2)):
            at = chance.randrange(len(content))
            content = content[:at] + chance.choice(DAMAGE) + content[at + chance.randrange(3) :]
        if quick := bnc.quickly_read(content):
            scanned += 1
            assert quick == by_expat(content), content
    assert 300 < scanned < 5000


def test_a_text_cut_short_anywhere_is_left_to_the_parser():
    content = b'<bncDoc><!-- a --><s n="1"><w hw="a">a</w><pb/></s></bncDoc>'
    assert not any(bnc.quickly_read(content[:end]) for end in range(len(content)))


@pytest.mark.parametrize("depth", [198, 199])
def test_both_allow_the_same_depth(depth):
    content = b"<bncDoc>%b<w>a</w>%b</bncDoc>" % (b"<hi>" * depth, b"</hi>" * depth)
    assert bnc.quickly_read(content) == by_expat(content)


def test_texts_keep_their_order_however_each_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(bnc, "MAX_HELD", 300)
    monkeypatch.setattr(bnc, "_CHUNK", 64)
    monkeypatch.setattr(bnc, "_BATCH", 100)
    chance, expected = random.Random(2), b""
    for number in range(60):
        encoding = chance.choice(["UTF-8", "UTF-8", "UTF-16", "ISO-8859-1"])
        words = f"<w>é{number}</w>" * chance.choice([1, 2, 50])
        content = f'<?xml version="1.0" encoding="{encoding}"?><bncDoc>{words}</bncDoc>'
        (tmp_path / f"{number:02}.xml").write_bytes(content.encode(encoding))
        expected += by_expat(content.encode(encoding))
    assert b"".join(SourceText([tmp_path])) == expected
