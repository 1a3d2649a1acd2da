"""The halves of a double definition."""

from collections.abc import Iterator, Mapping, Sequence

from cluecraft.compiler.keywords.wordings import QUERY, Pool, Wording
from cluecraft.compiler.request import Request
from cluecraft.devices.double_definition import FAIR
from lexicon.cues.lookup import QUERIED, Cue, distinct_senses
from lexicon.cues.unrelated import unrelated_meanings

_MOST_SENSES = 4


def sense_pairs(
    request: Request, wordings: Mapping[Cue, Wording], definitions: Pool
) -> Iterator[tuple[Pool, Pool, bool]]:
    """Definitions in one sense, the cues in other senses, and whether those are surely unrelated.

    A dictionary's senses are often shades of one meaning, so they serve only where the table of
    unrelated meanings has nothing.
    """
    plain = [cue for cue in wordings if not cue.example and cue.score > FAIR]
    groups = _listed(request, plain)
    if sure := bool(groups):
        pairs = [(g, [cue for other in groups if other is not g for cue in other]) for g in groups]
    else:
        senses = dict.fromkeys(cue.sense for cue in plain)
        groups = [[cue for cue in plain if cue.sense == sense] for sense in senses]
        pairs = [(g, [o for o in plain if all(distinct_senses(c, o) for c in g)]) for g in groups]
    if own := (request.definition or "").lower():
        pairs = [pair for pair in pairs if any(cue.text.lower() == own for cue in pair[0])]
    for cues, others in [pair for pair in pairs if pair[1]][:_MOST_SENSES]:
        first = definitions if own else Pool("definition", tuple(wordings[cue] for cue in cues))
        second = (
            wordings[cue]._replace(device="synonym", marker=QUERY * (cue.relation in QUERIED))
            for cue in others
        )
        yield first, Pool("cue", tuple(second)), sure


def _listed(request: Request, cues: Sequence[Cue]) -> list[list[Cue]]:
    """Two or more groups of unrelated cues, or none. An idiom's literal reading is one."""
    listed = unrelated_meanings(request.answer.letters)
    groups = [[cue for cue in cues if cue.text in texts] for texts in listed]
    if not listed:
        literal = [cue for cue in cues if cue.relation == "literal-reading"]
        groups = [literal, [cue for cue in cues if cue.relation not in QUERIED]]
    groups = [group for group in groups if group]
    own = (request.definition or "").lower()
    holds_own = not own or any(cue.text.lower() == own for group in groups for cue in group)
    return groups if groups[1:] and holds_own else []
