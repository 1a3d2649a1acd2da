"""The writer: brief a model, prove what it offers, and send back what fails."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cluecraft.assistant import craft
from cluecraft.assistant.brief import brief
from cluecraft.assistant.chat import Message, NoReply, Reply, ask
from cluecraft.assistant.commission import Commission
from cluecraft.assistant.merging import Proved, merged
from cluecraft.assistant.offers import offers_in, without_reasoning
from cluecraft.assistant.proving import prove
from cluecraft.compiler.commands import Steering
from cluecraft.compiler.keywords.chosen_rubric import RubricChoice
from cluecraft.context import Context
from cluecraft.core.values import WriterReport
from cluecraft.render.listings import Clues
from cluecraft.settings.endpoint import Endpoint
from lexicon.spelling import letters_of

# Failures always go back once. They go back again if fewer than this many clues are proved.
_ENOUGH = 2
_REQUESTS = 3
# After this many answers in a row with no reply, each retried by the client, the rest are not sent.
_PATIENCE = 2
_FAULTS_TOLD = 3


@dataclass
class _Sitting:
    """The work on one answer so far, kept apart so that no failure can lose it."""

    commission: Commission
    seen: set[str]  # The letters of our drafts and of each proved clue.
    proved: list[Proved] = field(default_factory=list)
    offered: int = 0
    failure: str = ""  # What was wrong with the last reply as a whole.


class Writer:
    """One command's use of a model, for an answer or a puzzle. `report` is the account so far."""

    def __init__(self, context: Context, model: str, endpoint: Endpoint) -> None:
        self._context, self._endpoint = context, endpoint
        self.report = WriterReport(model, endpoint.host)
        self.interrupted = False
        self._silences = 0

    def improved(
        self, drafts: Clues, limit: int, steering: Steering, rubric: RubricChoice | None = None
    ) -> Clues:
        """The drafts with the model's clues among them. Ctrl-C only sets `interrupted`."""
        if self.interrupted or self._silences >= _PATIENCE:
            self.report = replace(self.report, unasked=self.report.unasked + 1)
            return drafts
        sitting = None
        try:
            answer = f"{drafts.answer} ({drafts.enumeration})"
            commission = Commission(self._context, answer, steering, rubric)
            if commission.request.is_withheld:
                return drafts
            sitting = _Sitting(commission, {letters_of(clue.text) for clue in drafts})
            self._converse(sitting, brief(commission, drafts))
        except KeyboardInterrupt:
            self.interrupted = True
        except NoReply as error:
            self._silences += _PATIENCE if error.lasting else 1
            self._complain(drafts.answer, f"{self._endpoint.host} {error}")
        if not (sitting and sitting.proved):
            return drafts
        clues = tuple(merged(sitting.proved, sitting.offered, drafts)[:limit])
        return replace(drafts, clues=clues, note=None, wordplay=())

    def _converse(self, sitting: _Sitting, opening: str) -> None:
        messages: list[Message] = [
            {"role": "system", "content": craft.WRITER},
            {"role": "user", "content": opening},
        ]
        for asked in range(1, _REQUESTS + 1):
            reply = self._ask(messages)
            if reply.refused:
                sitting.failure = "the model refused"
                break
            text = without_reasoning(reply.text)
            findings = self._findings(sitting, text, reply.cut_off)
            if not findings or (asked > 1 and len(sitting.proved) >= _ENOUGH):
                break
            messages.append({"role": "assistant", "content": text.strip() or "(no clues)"})
            messages.append({"role": "user", "content": _follow_up(findings, len(sitting.proved))})
        if sitting.failure:
            self._complain(sitting.commission.request.answer.text, sitting.failure)

    def _ask(self, messages: Sequence[Message]) -> Reply:
        self._count(requests=1)
        reply = ask(self._endpoint, self.report.model, messages)
        self._silences = 0
        if reply.tokens is None:
            self._count(uncounted=1)
        else:
            self._count(prompt_tokens=reply.tokens[0], completion_tokens=reply.tokens[1])
        return reply

    def _findings(self, sitting: _Sitting, text: str, cut_off: bool) -> list[str]:
        """Keep what is proved, and say what is wrong with the rest."""
        offers, findings = offers_in(text), []
        for offer in offers:
            if letters_of(offer.clue) in sitting.seen:
                continue
            clue, faults, warnings = prove(sitting.commission, offer)
            sitting.offered += 1
            self._count(offered=1)
            if clue is None:
                findings.append(f"{offer.clue[:100]!r} failed: {'; '.join(faults[:_FAULTS_TOLD])}.")
            elif letters_of(clue.text) not in sitting.seen:
                sitting.seen.add(letters_of(clue.text))
                clue = replace(clue, writer=self.report.model)
                sitting.proved.append(Proved(clue, offer.mark, len(warnings)))
                self._count(proved=1)
        sitting.failure = ""
        if cut_off:
            sitting.failure = "the model's reply was cut off"
            findings.append("Your reply was cut off. Be brief.")
        elif not offers and not sitting.proved:
            sitting.failure = "the model's reply held no clue in the form that was asked for"
            findings.append("No clue could be read from your reply.")
        return findings

    def _count(self, **added: int) -> None:
        totals = {name: getattr(self.report, name) + more for name, more in added.items()}
        self.report = replace(self.report, **totals)

    def _complain(self, answer: str, problem: str) -> None:
        problem = f"{answer}: {problem}"
        logging.getLogger("cluecraft").warning("writer, on %s", problem)
        self.report = replace(self.report, problems=(*self.report.problems, problem))


def _follow_up(findings: Sequence[str], proved: int) -> str:
    kept = f"Proved and kept so far: {proved}. " if proved else ""
    return "\n".join(
        (*findings, f"{kept}Mend or replace what failed. Send only new clues, as JSON lines.")
    )
