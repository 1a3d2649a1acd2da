"""The commands `generate`, `keywords` and `rubrics`."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, Unpack

from association.progress import Progress, silent
from cluecraft.api.door import Choices, gathered
from cluecraft.api.hiring import hired
from cluecraft.compiler import commands
from cluecraft.compiler.commands import Steering
from cluecraft.compiler.keywords.chosen_rubric import RubricChoice
from cluecraft.context import Context
from cluecraft.core.errors import Interrupted
from cluecraft.core.values import Clue
from cluecraft.render.listings import Clues, KeywordSets, Rubrics


class Options(Choices, Steering):
    """The keyword arguments that the three commands share."""


def generate(
    answer: str,
    limit: int = 10,
    *,
    rubric: RubricChoice | None = None,
    explain: bool = False,
    deep: bool = False,
    writer: str | None = None,
    progress: Progress = silent,
    **options: Unpack[Options],
) -> Clues:
    """Ranked clues for an answer. With `explain`, each clue has the `reasons` for its score.

    `deep` searches about ten times as long, and tells `progress` how far it has got.
    `writer` names a language model, which is sent the answer and adds the clues that it can prove.
    """
    context, steering = _parted(options)
    model = None if writer is None else hired(context, writer)
    if model:
        steering = _rereadable(steering)
    drafts = commands.generate(
        context,
        answer,
        limit,
        rubric=rubric,
        explain=explain,
        deep=deep,
        progress=progress,
        **steering,
    )
    if model is None:
        return drafts
    progress("Asking the writer", 0.99)
    clues = replace(model.improved(drafts, limit, steering, rubric), writer=model.report)
    if model.interrupted:
        raise Interrupted(clues)
    return clues


def rewordings(
    answer: str, clue: Clue, span: int, limit: int = 20, **options: Unpack[Options]
) -> Clues:
    """The clues that differ from a generated one only in the slot at `clue.spans[span]`."""
    context, steering = _parted(options)
    return commands.rewordings(context, answer, clue, span, limit, **steering)


def keywords(
    answer: str,
    limit: int = 10,
    *,
    rubric: RubricChoice | None = None,
    **options: Unpack[Options],
) -> KeywordSets:
    """Ranked keyword sets, for a setter who writes the surface."""
    context, steering = _parted(options)
    return commands.keywords(context, answer, limit, rubric=rubric, **steering)


def rubrics(
    answer: str,
    limit: int = 20,
    *,
    rubric: RubricChoice | None = None,
    **options: Unpack[Options],
) -> Rubrics:
    """Ranked ways to spell an answer by wordplay."""
    context, steering = _parted(options)
    return commands.rubrics(context, answer, limit, rubric=rubric, **steering)


def check_options(limit: int, options: Options) -> None:
    """Refuse bad options before a batch starts, so that they are not blamed on each line."""
    context, steering = _parted(options)
    commands.check_steering(context, limit, steering)


def _parted(options: Options) -> tuple[Context, Steering]:
    steering: Any = dict(options)
    choices = {name: steering.pop(name) for name in Choices.__optional_keys__ & options.keys()}
    return gathered(**choices), steering


def _rereadable(steering: Any) -> Any:
    return {key: [*each] if isinstance(each, Iterator) else each for key, each in steering.items()}
