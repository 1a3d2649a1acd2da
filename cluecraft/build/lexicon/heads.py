"""Which word of a cue carries its meaning, for measuring association."""

from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.sources import Sources
from lexicon.grammar import FUNCTION_WORDS, PARTICLES, word_set

# Words that only frame the one that matters: "source of coffee", "make wet".
_LIGHT = word_set("""
    amount be become bit cause certain do form get give go have item kind large little lot make
    member more most part person piece place put set small sort source take thing type very""")
_TOPIC_BONUS = 0.2  # the first noun of a compound gives its topic: "coffee pot", "engine part"
_LEAST_FIT = 0.45  # the cosine between a phrase and its head


def _is_noun(sources: Sources, word: str) -> bool:
    return sources.forms.readings.get(word, {}).get((word, "n", ""), 0) > 0.5


def telling_word(text: str) -> str:
    """The rarest word of a phrase that carries any meaning, for a phrase that has no vector."""
    content = [
        word for word in text.split() if word.lower() not in FUNCTION_WORDS | PARTICLES | _LIGHT
    ]
    return min(content, key=lambda word: (not word.islower(), zipf(word)), default="")


def head_place(sources: Sources, text: str, pos: str) -> int:
    """The place, from 1, of the word that stands for `text`; 0 for an idiom such as "red gram"."""
    words = text.lower().split()
    if len(words) == 1:
        return 1
    content = [word for word in words if word not in FUNCTION_WORDS | PARTICLES | _LIGHT]
    if senses := sources.wordnet.senses_of.get((text, pos)):
        # In a set phrase, a word keeps its own meaning only if the definition needs it too.
        sense = senses[0]
        broader = (sources.wordnet.senses[each] for each in sense.links.get("broader", ()))
        meaning = [
            sense.definition,
            *(word for each in (sense, *broader) for word in each.words if " " not in word),
        ]
        used = {sources.lemmas.get(word, word) for word in " ".join(meaning).lower().split()}
        content = [word for word in content if sources.lemmas.get(word, word) in used]
    elif words[-1] in PARTICLES:
        return 0
    if text not in sources.vectors:
        word = telling_word(text)
        return text.split().index(word) + 1 if word.lower() in content else 0
    content = [word for word in content if word in sources.vectors]
    fits = {word: sources.vectors.similarity(word, text) for word in content}
    if pos == "n" and len(words) == 2 and words[0] in fits and _is_noun(sources, words[0]):
        fits[words[0]] += _TOPIC_BONUS
    # "French" and "old" say less of a city than "city" does.
    best = max(
        fits, key=lambda word: (word != "old" and word in text.split(), fits[word]), default=None
    )
    return words.index(best) + 1 if best and fits[best] >= _LEAST_FIT else 0
