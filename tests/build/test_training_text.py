import numpy as np

from cluecraft.build.phrases.lessons import clue_lessons
from cluecraft.build.phrases.text import encode, pair_counts
from lexicon.language_model.fluency import Opening
from lexicon.language_model.tokens import RESERVED, TokenTable

VOCABULARY = TokenTable([*RESERVED, "dog", "barks", "loudly", "mr"])


def spelt(ids):
    return " ".join(VOCABULARY.words[i] for i in ids)


def test_sentences_end_at_stops_and_line_ends_but_not_after_titles():
    text = encode(["Dog barks. Mr. Smith’s dog barks, growling\n\nLoudly!"])
    assert spelt(text.stream(VOCABULARY)) == (
        "dog barks <end> mr <name> 's dog barks , <-ing> <end> loudly <end>"
    )
    assert text.counts(mid_sentence=True)["Loudly"] == 0


def test_pairs_are_counted_in_order():
    stream = encode(["dog barks", "dog barks loudly"]).stream(VOCABULARY)
    counts = {
        spelt(pair): n for *pair, n in zip(*pair_counts(stream[:-1], stream[1:]), strict=True)
    }
    assert counts["dog barks"] == 2
    assert "barks dog" not in counts


def test_a_batch_holds_whole_clues_of_one_length():
    stream = encode(["dog barks", "barks loudly", "dog barks loudly"]).stream(VOCABULARY)
    batches, seen = clue_lessons(stream).batches(np.random.default_rng(0)), set()
    for openings, words in (next(batches), next(batches)):
        assert (openings == Opening.CLUE).all()
        seen |= {spelt(column) for column in words.T}
    assert seen == {"dog barks <end>", "barks loudly <end>", "dog barks loudly <end>"}
