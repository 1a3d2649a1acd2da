"""People, places and works, each with a word or two for what it is."""

import re
from collections.abc import Iterator

from cluecraft.build.lexicon.frequency import british, zipf
from cluecraft.build.lexicon.reference.dictionaries import Reference
from cluecraft.build.lexicon.reference.lists import as_headword, table
from cluecraft.build.lexicon.reference.shortening import Short, Shortener
from cluecraft.build.lexicon.wordnet import WordNet
from lexicon.grammar import word_set

Described = tuple[str, str, str]  # a name, the source, and a phrase such as "a novel by Dickens"

_LEAST_VIEWS = 12_000  # of a page whose name setters do not list
_CITY, _LARGE_CITY, _TOWN = 150_000, 500_000, 8_000  # people
_COMMON_ZIPF = 3.0
_HOME_NATIONS = {"ENG": "English", "SCT": "Scottish", "WLS": "Welsh", "NIR": "Ulster"}
_IS = re.compile(r" (?:is|was|are|were) ((?:an?|the) .*)")
_PADDING = re.compile(
    r"\([^)]*\)|\b[\d-]+(st|nd|rd|th|s)?(-century)? |\b(former|major|prominent|largest|leading"
    r"|famous|notable|influential|multinational|professional|debut|studio|and largest) "
)
_GIVEN_NAME = re.compile(r"(?i)(an? )?(\w+ )?(?P<sex>male|female) given name")
_NO_ROLE = word_set("""
    capital daughter father female founder franchise granddaughter grandson husband male mother
    name seat son surname wife""")
_CAPITAL = re.compile(r"(?i:the )?capital (?:city )?(?:and \w+ city )?of ([A-Z]\w+)(?:[,.]|$)")
_PLACE = re.compile(r"(?:in|of) (?:[a-z-]+ )*([A-Z]\w+(?: [A-Z]\w+)?)(?:[,.;]|$)")
_PLACES = word_set("city town village river island county province region lake mountain port")


def name_cues(description: str, shortener: Shortener) -> Iterator[Short]:
    """ "An American composer and pianist" gives "American composer" and "composer"."""
    if given := _GIVEN_NAME.match(description):
        yield Short("boy's name" if given["sex"].lower() == "male" else "girl's name", "genus")
        return
    if capital := _CAPITAL.match(description):
        yield Short(f"capital of {capital[1]}", "whole")
    text = " ".join(_PADDING.sub("", description).split())
    # Of several roles, the first. What a name is "of" seldom matters: "a novel of manners".
    opening = re.split(r"(?<=[a-z]{3})(?:, | and | of | by )(?<!ish and )|;", text)[0]
    for cue in shortener.shorten(opening, "n"):
        head = cue.text.split()[-1]
        if (
            cue.how in ("kind", "genus")
            and _NO_ROLE.isdisjoint(cue.text.split())
            and head.islower()
        ):
            yield cue
            if cue.how == "genus" and head in _PLACES and (place := _PLACE.search(text)):
                yield Short(f"{head} in {place[1]}", "opening")


def _articles(reference: Reference) -> Iterator[Described]:
    for word, _, summary in table(reference.folder, "vital-articles"):
        # The summary begins with a capital whatever its subject, so a name must be known as one.
        words = word.split()
        named = len(words) > 1 and words[-1].istitle()
        if (named or word in reference.grid_entries) and (said := _IS.search(summary[:300])):
            yield word, "articles", said[1]


def _works(reference: Reference) -> Iterator[Described]:
    rows = sorted(table(reference.folder, "works-and-people"), key=lambda row: -int(row[4] or 0))
    seen = set()
    for word, _, _, subtitle, views in rows:
        if word not in seen and (int(views or 0) >= _LEAST_VIEWS or word in reference.grid_entries):
            seen.add(word)
            yield word, "works", subtitle


def _nationalities(wordnet: WordNet) -> dict[str, str]:
    pattern = re.compile(r"of or (?:\w+ to|characteristic of)(?: or \w+ of)? (?:the )?([A-Z]\w+)")
    found: dict[str, str] = {}
    for sense in wordnet.senses:
        match = sense.pos == "adj" and pattern.match(sense.definition)
        if match and sense.words[0][:3] == match[1][:3]:
            found.setdefault(match[1], sense.words[0])
    return found


def _towns(reference: Reference, wordnet: WordNet) -> Iterator[Described]:
    nationalities, seen = _nationalities(wordnet), set()
    rows = sorted(table(reference.folder, "towns"), key=lambda row: -int(row[4]))
    for name, _, country, region, population in rows:
        people, home = int(population), country in ("United Kingdom", "Ireland")
        listed = name in reference.grid_entries or name in british()
        known = (listed and (home or people >= _CITY)) or (home and people >= _TOWN)
        # A small place with a common name is not what the name brings to mind.
        known &= people >= _TOWN or zipf(name) < _COMMON_ZIPF
        if name not in seen and (known or (people >= _LARGE_CITY and zipf(name) >= 2)):
            seen.add(name)
            # In Britain, size does not make a city; nor can the table tell a village from a suburb.
            kind = "town" if home and people < _LARGE_CITY else "city"
            kind = "village" if people < _TOWN / 2 else kind
            where = _HOME_NATIONS.get(region) if home else nationalities.get(country)
            yield name, "towns", f"a {where} {kind}" if where else f"a {kind} in {country}"


def described_names(reference: Reference, wordnet: WordNet) -> Iterator[Described]:
    for text, source, description in (
        *_articles(reference),
        *_works(reference),
        *_towns(reference, wordnet),
    ):
        if name := as_headword(text):
            yield name, source, description
