"""The prefixes and suffixes of English."""

from lexicon.grammar import word_set

# Affixes that are words too. ABLE is part of ADAPTABLE, but "pliable" shares no root with it.
WORD_AFFIXES = word_set("able full hood less like ship some ward wise counter fore super")

# A word that seems to have one of these nearly always does.
SURE_PREFIXES = word_set("un non anti semi counter")
SURE_SUFFIXES = word_set("ly ness less ful like ship hood ward wards wise")

# Spelt like words, but on a root they make a derivative and not a compound.
BOUND_PREFIXES = word_set("anti dis mis non pre semi")
BOUND_SUFFIXES = word_set("ally ate ery ess ful ing ion ish ism ist ive ness")

PREFIXES = SURE_PREFIXES | BOUND_PREFIXES | word_set("""
    a be bi co de em en ex fore il im in inter ir mal micro mid mini multi off out over post pro re
    sub super trans tri ultra under up""")  # fmt: skip
SUFFIXES = SURE_SUFFIXES | BOUND_SUFFIXES | word_set("""
    able ably age al ance ancy ant ar arian ary ation ative ator atory cy dom ed ee eer en ence ency
    ent er ese esque et ette eous ial ian ible ic ical ie ier ify ily ine ious ise ite ition itive
    ity ize let ling ment or ory ous ress ry s some ster th ty ual uous ure y""")  # fmt: skip
