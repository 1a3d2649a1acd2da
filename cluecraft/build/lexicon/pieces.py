"""What each string of letters costs as a piece."""

import math
import re
from collections.abc import Iterator

import numpy as np

from cluecraft.build.lexicon.candidates import Candidates
from cluecraft.build.lexicon.frequency import everyday
from cluecraft.build.lexicon.learning import fit_trees
from cluecraft.build.lexicon.phrases import PhraseCounts
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.usage import Usage
from lexicon.cues.lookup import SELDOM_FACTOR
from lexicon.grammar import word_set
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of
from lexicon.storage.entries import PARTS_OF_SPEECH

USABLE = 0.5  # the least score of a piece's best cue
_LONGEST = 12
_LEAST_ZIPF = 1.7  # unless the thesaurus lists the word
# How many uses the model's estimate is worth, against those that were counted.
_PRIOR_WEIGHT = 1.5
_INFERRED_WEIGHT = 0.25  # a short piece often meets its cue by chance
_UNVOUCHED_COST = 1.5  # for a piece that neither the thesaurus nor any setter has used
_SHORT_WORDS = word_set("""
    a I ad ah Al am an as at aw ay be by Di do Ed eh em en er ex fa go ha he hi ho id if in Io is it
    Jo la lo ma me mi mo mu my no nu of oh oi on op or ow ox pa pi Po Ra re so ta te ti to um up Ur
    us we xi ye yo""")


def _is_word(form: str, vouched: bool) -> bool:
    """Whether a form is a real word, such as "ox", and not a code, such as "cm" or "MD"."""
    if len(letters_of(form)) <= 2:
        return form in _SHORT_WORDS
    spoken = all(re.search("[aeiouy]", word) for word in form.lower().split())
    short = len(form) <= 5 and form not in everyday()
    return vouched or (spoken and not form.isupper() and not short)


def _descriptions(
    sources: Sources, candidates: Candidates, phrases: PhraseCounts, letters: str, used: bool
) -> Iterator[tuple[float, list[float]]]:
    """The best cue's score and the features of each reading that could be a piece."""
    forms = sources.forms
    for form in sources.spellings[letters]:
        for (base, pos, inflection), chance in forms.readings[form].items():
            found = candidates.of.get((base, pos), {}).values()
            listed = any("listed" in each.evidence for each in found)
            zipf = phrases.zipf(form)
            familiar = zipf >= _LEAST_ZIPF or (listed and not inflection)
            if not familiar or not _is_word(base, listed or used) or is_offensive(form):
                continue
            scale = SELDOM_FACTOR if forms.is_seldom(form, base, pos, inflection) else 1
            plain = (each for each in found if each.relation != "example")
            scores = [c.score * scale for c in plain if forms.inflect(c.text, pos, inflection)]
            if scores and scores[0] > USABLE:
                yield scores[0], [
                    zipf, len(letters), scores[0], sum(scores[:5]), sum(s > 0.7 for s in scores),
                    ("", "s", "ed", "en", "ing", "er", "est").index(inflection),
                    PARTS_OF_SPEECH.index(pos), chance, form.islower(), form.isalpha(), listed,
                ]  # fmt: skip


def piece_costs(
    sources: Sources, candidates: Candidates, phrases: PhraseCounts, usage: Usage
) -> dict[str, float]:
    """Minus the log of each piece's share of use: its count, shrunk towards similar pieces'."""
    used = usage.explained_pieces
    described = {
        letters: max(found)
        for letters in sorted(sources.spellings)
        if len(letters) <= _LONGEST
        and (found := list(_descriptions(sources, candidates, phrases, letters, letters in used)))
    }
    best = np.array([score for score, _ in described.values()])
    features = np.array([row for _, row in described.values()], np.float32)
    counts = np.array(
        [usage.explained_pieces[p] + _INFERRED_WEIGHT * usage.inferred_pieces[p] for p in described]
    )
    # The handful of pieces used hundreds of times would otherwise drag their look-alikes up.
    expected = fit_trees(features, np.minimum(counts, 20), 16, 100, "poisson")(features)
    uses = (counts + _PRIOR_WEIGHT) / (1 + _PRIOR_WEIGHT / expected) * best
    total = usage.explained_pieces.total() + _INFERRED_WEIGHT * usage.inferred_pieces.total()
    unvouched = (features[:, -1] == 0) & (counts < 1)
    costs = math.log(total) - np.log(uses) + _UNVOUCHED_COST * unvouched
    return dict(zip(described, costs.tolist(), strict=True))
