"""English words that keep their positions in an index, but have no place in the tables."""

import numpy as np

from association.store import Array
from association.vocabulary import LemmaMap

FUNCTION_WORDS = frozenset(
    """
    a an the this that these those some any no each every either neither both all such another
    other much many more most less least few several
    i me my myself you your yours yourself yourselves he him his himself she her hers herself it
    its itself we us our ours ourselves they them their theirs themselves thou thee thy ye one
    who whom whose which what whatever whoever whichever when where why how whether
    someone anyone everyone something anything everything somebody anybody everybody
    about above across after against along among amongst around as at before behind below beneath
    beside besides between beyond by despite down during except for from in into near of off on
    onto out over per since than through throughout till to toward towards under until unto up
    upon via with within without
    and but or nor so yet if because although though unless while whilst whereas however therefore
    thus hence then there here not also too very just only even quite rather ever never again
    be am is are was were been have has had having do does did can cannot could may might must
    shall should will would ought
    aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't shan't
    shouldn't wasn't weren't won't wouldn't ain't n't
    i'd i'll i'm i've you'd you'll you're you've he'd he'll she'd she'll we'd we'll we're we've
    they'd they'll they're they've
    """.split()  # noqa: SIM905
)


def is_content(word: str) -> bool:
    return len(word) > 1 and word[0].isalpha() and word not in FUNCTION_WORDS


def content_lemmas(vocabulary: LemmaMap, least: int) -> Array:
    """Lemmas seen at least so often, commonest first, less function words, letters and numbers."""
    ids = np.flatnonzero(vocabulary.frequencies >= least)
    lemmas = map(vocabulary.lemmas().__getitem__, ids)
    ids = ids[list(map(is_content, lemmas))]
    return ids[np.argsort(-vocabulary.frequencies_of(ids), kind="stable")]
