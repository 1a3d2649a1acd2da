"""Refits `ranking.tsv` and `data/proposer`, from a fresh search for each labelled answer."""

from collections.abc import Iterator
from pathlib import Path

from cluecraft.api.door import gathered, load_settings
from cluecraft.build.critic.fitting import Example, fit_clues, fit_proposer, rewrite_weights
from cluecraft.build.critic.labels import labels
from cluecraft.compiler.commands import make_request
from cluecraft.compiler.effort import QUICK
from cluecraft.compiler.features import weights
from cluecraft.compiler.pipeline import expanded, searched
from cluecraft.context import Context


def build(shared: Path) -> None:
    judged, context = labels(shared), gathered(settings=load_settings())
    # The late rounds judged fairness too, and their drafts are those that the search still finds.
    answers = dict.fromkeys(label.answer for label in judged if label.is_late and label.fair)
    examples = [each for answer in answers for each in _examples(context, answer)]
    rewrite_weights("clues", fit_clues(examples, judged))
    rewrite_weights("drafts", fit_proposer(examples, weights("clues"), context.model))


def _examples(context: Context, answer: str) -> Iterator[Example]:
    request = make_request(context, answer, {})
    if request.meanings and (expansions := expanded(request, None, QUICK)):
        drafts, _ = searched(request, expansions, context.critic.judge, QUICK)
        yield from (Example(answer, draft.text, draft.features) for draft in drafts)
