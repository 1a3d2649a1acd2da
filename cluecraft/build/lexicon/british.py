"""From American spellings to British ones."""

import re
from functools import cache

from cluecraft.build.lexicon.frequency import british, everyday

_CHANGES = (
    (r"([iy])z(e|ing|ation|able)", r"\1s\2"),
    (r"(?<=..)or(?=s?$|e[dr]|ing|ful|less|abl|ite|ly|hood|y$|al$)", "our"),
    (r"(?<=[tbg])er(?=s?$)", "re"),
    (r"(?<=[tbg])ered$", "red"),
    (r"ense(?=s?$|less)", "ence"),
    (r"(?<=[aeio])l(?=ed$|ing$|[eo]rs?$|ous|en$)", "ll"),
    (r"og(?=s?$)", "ogue"),
    (r"ll(?=s?$|ful|ment)", "l"),
    (r"(?<=^h)e(?=m[ao])|(?<=^an)e|(?<=p)e(?=di)|^e(?=sth)|(?<=[kx])e(?=mi)", "ae"),
    (r"^e(?=soph|stro|dema)|(?<=^f)e(?=t[ua])|(?<=rrh)e", "oe"),
    (r"mol(?=[dt])", "moul"),
    ("gray", "grey"),
    ("plow", "plough"),
    ("skeptic", "sceptic"),
    ("sulf", "sulph"),
    ("jewelry", "jewellery"),
    ("maneuver", "manoeuvre"),
    ("aluminum", "aluminium"),
    ("pajama", "pyjama"),
    ("mustache", "moustache"),
    ("^coz", "cos"),
    ("airplane", "aeroplane"),
)


@cache
def _british_word(word: str) -> str:
    if word not in everyday():
        for pattern, replacement in _CHANGES:
            changed = re.sub(pattern, replacement, word)
            if changed in everyday() or (changed in british() and word not in british()):
                return changed
    return word


@cache
def in_british(text: str) -> str:
    """`text` as a British paper spells it: "gray color" gives "grey colour"."""
    return re.sub(r"\b[a-z]{4,}\b", lambda word: _british_word(word[0]), text)
