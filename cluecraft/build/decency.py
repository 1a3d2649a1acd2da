"""Classes for the rarer words and phrases, from their place in WordNet's hierarchy."""

import re
import textwrap
from collections import defaultdict
from pathlib import Path
from typing import Any

from lexicon.decency.classes import read_words
from lexicon.morphology.lemmas import lemma
from lexicon.offensive import plain_words
from lexicon.storage.files import data_path, rows

# Each class, and the senses under which its words lie. The first class that fits is taken.
_ROOTS = {
    "slight": "simpleton.n.01 unwelcome_person.n.01 lunatic.n.01 idler.n.01 stupidity.n.01",
    "sex": "sexual_activity.n.01 libertine.n.01 sexual_desire.n.01 reproductive_organ.n.01",
    "atrocity": "genocide.n.01 slaughter.n.03 concentration_camp.n.01 persecution.n.01",
    "blame": "bad_person.n.01 crime.n.01",
    "violence": "homicide.n.01 maltreatment.n.01",
    "drunk": "drunkard.n.01",
    "sexuality": "homosexual.n.01 bisexual.n.01",
    "sacred": "deity.n.01 sacred_text.n.01 religious_holiday.n.01 prophet.n.02",
    "clergy": "spiritual_leader.n.01 religious.n.01 place_of_worship.n.01",
    "faith": "religious_person.n.01 religion.n.01 religion.n.02 jew.n.01",
    "disability": "disability.n.01 birth_defect.n.01 handicapped_person.n.01 speech_disorder.n.01",
    "illness": "sick_person.n.01 disease.n.01 mental_illness.n.01 mental_disorder.n.01",
    "nation": "european.n.01 american.n.01 australian.n.01",
    "origin": "african.n.01 asiatic.n.01 native_american.n.01 amerindian.n.01 ethnic_group.n.01 "
    "indigene.n.01 semite.n.01 migrant.n.01 west_indian.n.01 south_american.n.01 slav.n.01 "
    "central_american.n.01 austronesian.n.01 person_of_color.n.01",
    "age": "oldster.n.01",
    "child": "juvenile.n.01 baby.n.01 schoolchild.n.01",
    "female": "female.n.02",
}
# Plain fields of meaning. These alone are also taken for the words that were read.
_FIELDS = {"noun.animal": "beast", "noun.food": "food", "noun.body": "body"}
_LONGEST_PHRASE = 3
_HEADER = """\
# Written by `python -m cluecraft.build SOURCES decency`, from Open English WordNet.
class\twords
"""


def build(_: Path) -> None:
    from nltk.corpus import wordnet2021 as wordnet

    roots = {name: set(map(wordnet.synset, senses.split())) for name, senses in _ROOTS.items()}
    labelled = {word for _, words in rows("decency/classes.tsv") for word in words.split()}
    table = defaultdict(set)
    for name in sorted(wordnet.all_lemma_names("n")):
        words = plain_words(name.replace("_", " "))
        entry = "-".join(words)
        if entry in labelled or len(words) > _LONGEST_PHRASE or re.search(r"\d|\.", name):
            continue
        senses = wordnet.synsets(name)
        if entry in read_words():
            fields = [_FIELDS.get(sense.lexname()) for sense in senses]
            for field in filter(None, fields if len(entry) > 2 else ()):
                if fields.count(field) / len(fields) >= (0.15 if field == fields[0] else 0.4):
                    table[field].add(entry)
        # "Numbers" is a plural before it is scripture, and a full name says nothing of its class.
        elif lemma(entry) not in read_words() and not (len(words) > 1 and _is_named(senses[0])):
            found = [_class_of(sense, roots) for sense in senses]
            named = [each for each in found if each]
            # A people often shares its name with a language, which may be listed first.
            if found[0] or 2 * len(named) >= len(found):
                table[named[0]].add(entry)
    lines = (
        f"{name}\t{line}\n"
        for name, words in sorted(table.items())
        for line in textwrap.wrap(" ".join(sorted(words)), 140, break_on_hyphens=False)
    )
    data_path("decency/wordnet.tsv").write_text(_HEADER + "".join(lines), encoding="utf-8")


def _class_of(sense: Any, roots: dict[str, set[Any]]) -> str | None:
    above = {each for path in sense.hypernym_paths() for each in path}
    return next((name for name in roots if roots[name] & above), None)


def _is_named(sense: Any) -> bool:
    return bool(sense.instance_hypernyms()) and sense.lexname() == "noun.person"
