"""The choice of words for the language model."""

from collections import Counter

from wordfreq import get_frequency_dict

from cluecraft.build.lexicon.frequency import british
from cluecraft.build.lexicon.wordnet import WordNet
from cluecraft.build.phrases.text import Text
from lexicon.language_model.tokens import RESERVED, TokenTable

SIZE = 40_000
LEAST_OCCURRENCES = 7
NAME_WEIGHT = 0.08
"""An encyclopedia's names would otherwise crowd out the plurals and participles of clues."""


def choose_vocabulary(prose: Text, glosses: Text, clues: Text, wordnet: WordNet) -> TokenTable:
    """The words likeliest in a clue, among those seen often enough to be learnt."""
    listed = british() | wordnet.words
    lower = {word.lower() for word in listed}
    seen: Counter[str] = Counter()
    use: dict[str, float] = {}
    for text, trust in ((prose, 1.0), (glosses, 0.1), (clues, 0.4)):
        for form, count in text.counts().items():
            word = form.lower()
            if word in lower or (text is clues and count >= 4 and word[0].isalpha()):
                seen[word] += count * (3 if text is clues else 1)
                weight = 1.0 if text is clues or form == word else NAME_WEIGHT
                use[word] = use.get(word, 0.0) + trust * weight * count / len(text.tokens)
    modern = get_frequency_dict("en")
    for word in use:
        use[word] += modern.get(word, 0.0) * (1.0 if word in listed else NAME_WEIGHT)
    learnable = [word for word in use if seen[word] >= LEAST_OCCURRENCES and word not in RESERVED]
    learnable.sort(key=lambda word: (-use[word], word))
    return TokenTable([*RESERVED, *learnable][:SIZE])
