"""Verbs whose past depends on their sense: a fibber lied, but a sunbather lay."""

from functools import cache

from lexicon.storage.files import rows

_OTHERWISE = "*"


@cache
def _pasts() -> dict[tuple[str, str], dict[str, str]]:
    """For a verb and a tense, the form in each sense."""
    table: dict[tuple[str, str], dict[str, str]] = {}
    for verb, past, participle, senses in rows("two-pasts.tsv"):
        for tense, form in ("ed", past), ("en", participle):
            table.setdefault((verb, tense), {}).update(dict.fromkeys(senses.split(", "), form))
    return table


def past_in_sense(phrase: str, tense: str, synonym: str) -> str | None:
    """The past of a phrase that opens with such a verb, in the sense of `synonym`; else None."""
    verb, space, rest = phrase.partition(" ")
    forms = _pasts().get((verb, tense))
    return forms.get(synonym, forms[_OTHERWISE]) + space + rest if forms else None


def presents(phrase: str) -> list[tuple[str, str]]:
    """Each base and tense for which `past_in_sense` may give `phrase`."""
    form, space, rest = phrase.partition(" ")
    found = (key for key, forms in _pasts().items() if form in forms.values())
    return [(verb + space + rest, tense) for verb, tense in found]
