"""How much of what published clues use is in the indicator and abbreviation tables.

python -m benchmarks.indicators --shared PATH
"""

import argparse
from collections import Counter
from functools import cache
from itertools import product
from pathlib import Path

from lemminflect import getAllLemmas

from cluecraft.build.published import Part, plain, read_table, with_wordplay
from cluecraft.build.weights import beside_fodder, glossed_pieces, words_of
from lexicon.spelling import letters_of
from lexicon.storage.files import rows

LEAST_USAGE = 5
# The usage list's names for devices, as "device" or "device/action" of ours.
DEVICES = {
    "alternation": ["alternation"],
    "anagram": ["anagram"],
    "beheading": ["deletion/head"],
    "centers": ["selection/middle"],
    "container": ["container"],
    "containment": ["container"],
    "curtailing": ["deletion/tail"],
    "deletion": ["deletion"],
    "departure": ["deletion/loses", "deletion/leaves"],
    "emptying": ["deletion/heart", "selection/outer"],
    "ends": ["selection/outer"],
    "expulsion": ["deletion/loses"],
    "hidden": ["hidden"],
    "homophone": ["homophone"],
    "insertion": ["container"],
    "prefix": ["selection/first", "selection/initials"],
    "reversal": ["reversal"],
    "selection": ["selection"],
    "suffix": ["selection/last", "selection/finals"],
    "trimming": ["deletion/ends"],
}


@cache
def lemmas(word):
    """The word and what the usage list may have reduced it to; it strips adverbs of -ly too."""
    found = {word, *(lemma for forms in getAllLemmas(word).values() for lemma in forms)}
    if word.endswith("ly"):
        found |= {word[:-2], word[:-1] + "e", word[:-3] + "y", word.removesuffix("ally")}
    return found


def variants(entry):
    """The wordings in an entry: "end of/to" holds two."""
    return {words_of(" ".join(words)) for words in product(*(w.split("/") for w in entry.split()))}


def usage_entries(clues):
    """Each (entry, device, weight, covered) of the usage list that is common enough to count."""
    ours = {}
    for text, device, action, *_ in rows("indicators.tsv"):
        forms = set(product(*map(lemmas, words_of(text))))
        for key in device, f"{device}/{action}":
            ours.setdefault(key, set()).update(forms)
    for row in read_table(clues / "indicator-usage.tsv"):
        entry, device, weight = row["indicator_lemmas"], row["device"], int(row["weight"])
        if weight >= LEAST_USAGE:
            covered = any(not ours[key].isdisjoint(variants(entry)) for key in DEVICES[device])
            yield entry, device, weight, covered


def is_heading(entry):
    """Whether an entry is a label such as "first letter" that is no indicator by itself."""
    return entry.rstrip("(").endswith((" letter", "letter capital", "or second half"))


def covered_share(entries):
    return sum(weight for *_, weight, covered in entries if covered) / sum(e[2] for e in entries)


def short_cue_coverage(clues, part: Part):
    """Of the one-word cues that bloggers give for one or two letters: the share listed, and all."""
    listed = {(words_of(cue), letters) for cue, letters, *_ in rows("abbreviations.tsv")}
    found = [
        (cue, letters) in listed
        for row in with_wordplay(clues, part)
        for cue, letters in glossed_pieces(row)
        if len(cue) == 1 and len(letters) <= 2 and letters_of(cue[0]) != letters
    ]
    return sum(found) / len(found), len(found)


def fodder_coverage(clues):
    """By device, how many plain clues kept aside have a listed indicator touching their fodder."""
    listed = {
        (device, side, words_of(text)) for text, device, _, _, side, *_ in rows("indicators.tsv")
    }
    found, total = Counter(), Counter()
    for device, before, after in filter(None, map(beside_fodder, plain(clues, "aside"))):
        touching = [("before", before[start:]) for start in range(len(before))]
        touching += [("after", after[: end + 1]) for end in range(len(after))]
        total[device] += 1
        found[device] += any(
            (device, allowed, run) in listed
            for side, run in touching
            for allowed in (side, "either")
        )
    return {device: (found[device] / count, count) for device, count in sorted(total.items())}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--shared", type=Path, required=True)
    clues = parser.parse_args().shared / "clues"

    entries = list(usage_entries(clues))
    real = [entry for entry in entries if not is_heading(entry[0])]
    print(f"Usage weight covered, among entries of weight {LEAST_USAGE} or more")
    print(f"  all {len(entries):,} entries: {covered_share(entries):.1%}")
    print(
        f"  without {len(entries) - len(real)} headings (model-labelled): {covered_share(real):.1%}"
    )
    for device in DEVICES:
        print(f"    {device:12} {covered_share([e for e in real if e[1] == device]):6.1%}")
    print("Clues kept aside with a listed indicator touching the fodder, on a side it allows")
    for device, (share, count) in fodder_coverage(clues).items():
        print(f"  {device}: {share:.1%} of {count:,}")
    print("One-word cues for one or two letters that are listed")
    for part in "tuning", "aside":
        share, count = short_cue_coverage(clues, part)
        print(f"  {part}: {share:.1%} of {count:,}")


if __name__ == "__main__":
    main()
