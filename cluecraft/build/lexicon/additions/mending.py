"""Mends a gloss that gives its word away: "roar louder than" becomes "bellow louder than"."""

from cluecraft.build.lexicon.additions.stock import Stock
from cluecraft.build.lexicon.wordnet import Entry
from lexicon.morphology.roots import words_of

_LEAST_COSINE = 0.55  # between the word that leaks and its stand-in
_SHORTEST_STEM = 4


def echoes(word: str, text: str) -> bool:
    """Whether a gloss has a word that all but begins its headword: "thirty" for THIRTIETH."""
    return any(
        len(theirs) >= _SHORTEST_STEM
        and mine.startswith(theirs[: max(_SHORTEST_STEM, len(theirs) - 1)])
        for mine in words_of(word)
        for theirs in words_of(text)
    )


def mended(entry: Entry, text: str, stock: Stock) -> str | None:
    """`text` with a close synonym for its one word that leaks, if there is one."""
    (word, pos), words = entry, text.split()
    leaking = [
        at
        for at, each in enumerate(words)
        if stock.candidates.leaks(word, each) or echoes(word, each)
    ]
    if len(words) < 2 or len(leaking) != 1 or not word.islower():
        return None
    at, forms, vectors = leaking[0], stock.sources.forms, stock.sources.vectors
    # A synonym for the head of a noun phrase seldom suits its modifiers.
    if pos == "n" and at == len(words) - 1 and len(words) < 4:
        return None
    readings = forms.readings.get(words[at], {})
    verb = (pos == "v" and at == 0) or words[:at] == ["one", "who"]
    likely = [each for each in readings if (each[1] == "v" if verb else readings[each] > 0.7)]
    options = [
        (vectors.similarity(base, cue.text), form)
        for base, part, inflection in likely[:1]
        for cue in stock.main_cues((base, part))[:5]
        if cue.text in vectors and (form := forms.inflect(cue.text, part, inflection))
        if " " not in form or at == len(words) - 1
    ]
    cosine, form = max(options, default=(0, ""))
    if cosine < _LEAST_COSINE:
        return None
    before = words[:at]
    if before[-1:] in (["a"], ["an"]):
        before[-1] = "an" if form[0] in "aeio" else "a"
    return " ".join([*before, form, *words[at + 1 :]])
