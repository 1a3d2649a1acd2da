"""Whether a clue's enumeration suits the answer."""

from cluecraft.core.answers import Answer, enumeration_of
from cluecraft.core.enumerations import Enumeration, describes, lengths_in
from cluecraft.vocabulary.bundled import Vocabulary


def enumeration_fault(given: Enumeration, answer: Answer, vocabulary: Vocabulary) -> str | None:
    """Why `given` is wrong, if it is. An answer typed solid may take a known phrase's breaks."""
    right = [answer.enumeration]
    if answer.enumeration.isdigit():
        known = [enumeration_of(spelling) for spelling in vocabulary.spellings(answer.letters)]
        if not known and sum(lengths_in(given.lengths)) == len(answer.letters):
            return None  # Its breaks could be anywhere.
        right = known + right
    if any(describes(given, each) for each in right):
        return None
    return f"the enumeration of {answer.text} is ({right[0]}), not ({given})"
