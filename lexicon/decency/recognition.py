"""What an answer names and says, told from its words and its definitions."""

from collections.abc import Iterator, Sequence

from lexicon.decency.classes import (
    AMBIGUOUS,
    NONE,
    Classes,
    classes_in,
    classes_of,
    is_known,
    labels,
    subjects_in,
)
from lexicon.grammar import head_position, word_set
from lexicon.offensive import is_offensive, plain_words

GRAVE = word_set("atrocity grave")
# FRENCH TOAST and MAN OF WAR are not about people, as BABY SITTER is.
_PASSING_MENTIONS = word_set("nation male clergy guarded")
# "Follower of Islam" names people, and "fruit of India" does not.
_PEOPLE = word_set("""
    adherent believer citizen community devotee folk follower group inhabitant man member native one
    people person race someone somebody speaker sufferer victim""")
_OFTEN_IN_PASSING = word_set("origin nation female child age clergy guarded")
_TELLING_DEFINITIONS = 5
_TELLING_ALONE = 3
# What an answer on the blocklist is taken to say.
_OBSCENE = word_set("slight sex")
# An answer in these classes is said of people, and is no name for those that its definitions name.
_CHARGES = word_set("slight sex blame drunk")
_SUFFIXES = ("ism", "ist", "ic", "ian", "an", "ish", "hood", "dom", "ite", "ness", "s")
_COMPOUNDING = word_set("baby boy child girl lady maid mother wife woman women")
_SHORTEST_STEM = 4
_CRUELTY = {"child": word_set("violence sex")} | dict.fromkeys(
    ("faith", "origin", "sexuality", "gender", "disability"), word_set("violence")
)


def said_by(answer: str, definitions: Sequence[str]) -> Classes:
    """The classes of an answer as a word of its own clue."""
    words = plain_words(answer)
    said = classes_in(answer) | _listed(words) | (_OBSCENE if is_offensive(answer) else NONE)
    # What an ambiguous answer means is for its definition to say.
    said = NONE if AMBIGUOUS in said else said
    if not _was_read(words):
        meant = [_plainly_in(text) for text in definitions[:_TELLING_DEFINITIONS]]
        said |= {name for name in _OBSCENE if sum(name in each for each in meant) > 1}
    return said


def named_by(answer: str, definitions: Sequence[str]) -> Classes:
    """An answer's subjects, marked ambiguous if it may mean something else."""
    words = plain_words(answer)
    listed = _listed(words)
    if _was_read(words) and not subjects_in(listed):
        # A word that was read and left neutral stays so: a HEN is "female" harmlessly.
        return NONE
    named = listed if subjects_in(listed) else _unlisted(answer, definitions)
    telling = definitions[: 1 if subjects_in(listed) else _TELLING_ALONE]
    if AMBIGUOUS not in listed and (_is_cruelty(answer) or any(map(_is_grave, telling))):
        return named - {AMBIGUOUS} | (NONE if named & GRAVE else {"grave"})
    return named


def _listed(words: Sequence[str]) -> Classes:
    """The classes of a phrase, which the tables may hold written solid."""
    return classes_of("-".join(words)) or classes_of("".join(words))


def _was_read(words: Sequence[str]) -> bool:
    return len(words) == 1 and is_known(words[0])


def _unlisted(answer: str, definitions: Sequence[str]) -> Classes:
    words = plain_words(answer)
    parts = _plainly_in(answer) if len(words) > 1 else NONE.union(*_formed_from("".join(words)))
    parts = subjects_in(parts) - _PASSING_MENTIONS
    if not parts and _listed(words) & _CHARGES:
        return NONE
    named = [_names(text) for text in definitions[:_TELLING_DEFINITIONS]]
    defined = NONE.union(*named)
    if defined and (named[0] or 2 * sum(map(bool, named)) >= len(named)):
        return parts | defined
    hinted = parts | (NONE.union(*named[:_TELLING_ALONE]) - _PASSING_MENTIONS - {"female"})
    # An atrocity has no place in an innocent phrase.
    return hinted | {AMBIGUOUS} if hinted and not parts & GRAVE else hinted


def _formed_from(word: str) -> Iterator[Classes]:
    """The classes of what a word is derived from, or compounded of."""
    stems = {word.removesuffix(suffix) for suffix in _SUFFIXES}
    found = {stem + end for stem in stems if len(stem) >= _SHORTEST_STEM for end in ("", "a", "y")}
    for part in _COMPOUNDING:
        rests = word.removesuffix("s").removesuffix(part), word.removeprefix(part)
        if part in word and any(map(is_known, rests)):
            found.add(part)
    return (classes for classes in map(classes_of, found) if AMBIGUOUS not in classes)


def _plainly_in(text: str) -> Classes:
    return NONE.union(*(classes for classes in labels(text) if AMBIGUOUS not in classes))


def _is_cruelty(text: str) -> bool:
    said = _plainly_in(text)
    return any(said & harms for subject, harms in _CRUELTY.items() if subject in said)


def _is_grave(definition: str) -> bool:
    return bool(_plainly_in(definition) & GRAVE) or _is_cruelty(definition)


def _names(definition: str) -> Classes:
    mentioned = subjects_in(_plainly_in(definition)) - {"male"}
    if not mentioned:
        return NONE
    words = plain_words(definition)
    head = words[head_position(words, "n")]
    is_about = head in _PEOPLE or head.removesuffix("s") in _PEOPLE or classes_of(head) & mentioned
    return mentioned if is_about or mentioned - _OFTEN_IN_PASSING else NONE
