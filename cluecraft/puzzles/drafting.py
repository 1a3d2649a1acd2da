"""`puzzle draft`: read a puzzle, draft the clues that it lacks, and write it back."""

import logging
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from association.progress import Progress, silent
from cluecraft.compiler.commands import Steering, check_steering
from cluecraft.context import Context
from cluecraft.core.errors import FileError, InputError, Interrupted
from cluecraft.core.values import Clue
from cluecraft.puzzles import worksheet as worksheets
from cluecraft.puzzles.drafter import Drafter
from cluecraft.puzzles.entries import Entry, Puzzle, read_puzzle
from cluecraft.puzzles.formats.base import Change
from cluecraft.puzzles.jobs import Mapper, Writer
from cluecraft.puzzles.notation import pointed_to, with_note
from cluecraft.puzzles.output import Output
from cluecraft.puzzles.reading import naming
from cluecraft.puzzles.results import (
    DRAFTED,
    KEPT,
    UNDRAFTED,
    DraftedEntry,
    PuzzleDraft,
    PuzzleFinding,
)
from cluecraft.puzzles.rules import findings
from cluecraft.render.listings import Clues
from cluecraft.vocabulary.bundled import Vocabulary


def draft_puzzle(
    context: Context,
    file: str | Path,
    output: str | Path | None,
    steering: Steering,
    *,
    redraft: bool,
    force: bool,
    worksheet: bool,
    mapper: Mapper,
    deep: bool = False,
    gateways: Iterable[str] = (),
    writer: Writer | None = None,
    progress: Progress = silent,
) -> PuzzleDraft:
    check_steering(context, 1, steering)
    if worksheet and output is None:
        raise InputError("a worksheet needs a file to go to; name one with -o")
    target = None if output is None else Output(Path(output), Path(file), worksheet, force)
    puzzle = read_puzzle(file, context.vocabulary)
    if target:
        target.check_suffix(puzzle.document)
    if target and not target.is_worksheet:
        with naming(file):
            puzzle.document.written([])  # What cannot be written back is refused before the work.
    drafter = Drafter(context, puzzle.entries, steering, mapper, gateways, deep, progress)
    wanted = [entry for entry in puzzle.entries if entry.answer and _is_wanted(entry, redraft)]
    drafter.generate(wanted)

    def finished() -> tuple[PuzzleDraft, bytes]:
        drafts = drafter.drafts(wanted)
        path = target.path if target else None
        result = _result(puzzle, drafter, drafts, context.vocabulary, path)
        result = replace(result, writer=writer.report if writer else None)
        if not target:
            return result, b""
        if target.is_worksheet:
            generated = drafter.generated
            page = worksheets.page(context, puzzle, result, generated, steering, mapper, deep)
            return result, page.encode()
        with naming(file):
            changes = [_change(entry, drafts[entry]) for entry in wanted if entry in drafts]
            return result, puzzle.document.written(changes)

    try:
        if writer:
            drafter.consult(writer)
        result, content = finished()
    except KeyboardInterrupt:
        # A writer's clues are paid for and will not recur, so only a second Ctrl-C drops them.
        if not writer or writer.interrupted:
            raise
        writer.interrupted = True
        result, content = finished()
    if target:
        _save(target, content, result)
    if writer and writer.interrupted:
        raise Interrupted(result)
    return result


def _save(target: Output, content: bytes, result: PuzzleDraft) -> None:
    try:
        target.write(content)
    except FileError:
        for entry in result:
            if entry.draft and entry.draft.writer:
                unsaved = entry.answer, entry.text, entry.draft.annotation, entry.draft.credit
                logging.getLogger("cluecraft").warning("not saved: %s: %s = %s; %s", *unsaved)
        raise


def _is_wanted(entry: Entry, redraft: bool) -> bool:
    return entry.is_placeholder or (redraft and not pointed_to(entry.text))


def _change(entry: Entry, clue: Clue) -> Change:
    # Beside a placeholder, an annotation is the setter's note to themselves.
    own = entry.placing.clue.annotation if entry.is_placeholder else ""
    note = "; ".join(filter(None, (clue.credit, own)))
    return entry.change(clue.text, clue.definition_span, with_note(clue.annotation, note))


def _result(
    puzzle: Puzzle,
    drafter: Drafter,
    drafts: Mapping[Entry, Clue],
    vocabulary: Vocabulary,
    target: Path | None,
) -> PuzzleDraft:
    entries = tuple(
        _entry(entry, drafts.get(entry), drafter.generated.get(entry)) for entry in puzzle.entries
    )
    found: tuple[PuzzleFinding, ...] = ()
    if drafts:
        clues = drafter.read(
            {e: drafts[e].text if e in drafts else e.own_text for e in puzzle.entries}
        )
        found = tuple(
            finding
            for finding in findings(puzzle, clues, vocabulary)
            if not finding.code.startswith("missing-")
        )
    document = puzzle.document
    return PuzzleDraft(
        document.title,
        document.name,
        str(target) if target else None,
        entries,
        found,
        document.other_rows,
    )


def _entry(entry: Entry, draft: Clue | None, generated: Clues | None) -> DraftedEntry:
    enumeration = entry.shown_enumeration if draft else entry.own_enumeration
    head = entry.label, entry.direction, entry.answer, enumeration
    if draft:
        mended = entry.miscount and f"{entry.miscount}; it is now ({entry.enumeration})"
        return DraftedEntry(*head, DRAFTED, draft.text, draft, mended)
    note = entry.problem
    if generated is not None:
        note = generated.note or f"no fair clue was found for {entry.answer}"
        # The setter cannot pass that option here.
        note = note.replace("with --definition", "under [cues] in your settings")
    return DraftedEntry(*head, UNDRAFTED if entry.is_placeholder else KEPT, entry.text, None, note)
