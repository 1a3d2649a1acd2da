"""A language model's clues with `--writer`, beside its clues unaided and the published ones.

python -m benchmarks.writer draw FOLDER --shared PATH --seed N [--answers 60]
python -m benchmarks.writer run FOLDER [--model NAME]
python -m benchmarks.writer sheet FOLDER --shared PATH
python -m benchmarks.writer score FOLDER

`draw` lists the answers, without their clues, in FOLDER/work/answers.txt. Before `run`, the model
writes work/unaided.tsv: an answer, a clue, its definition and its parse on each line.
`run` asks your endpoint's model. With no `--model`, it relays through files: each request is
work/prompts/ANSWER-N.txt, and waits for work/replies/ANSWER-N.txt. Judge as for `judging`.
"""

import argparse
import json
import random
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import cluecraft
from benchmarks import judging
from cluecraft.render.json_text import as_json
from cluecraft.settings.endpoint import MAX_TIMEOUT, Endpoint
from lexicon.spelling import letters_of
from tests import oracle, scripted

FALSE = ("letters-out", "false-parse")


def draw(work, arguments):
    chosen = judging.drawn(
        arguments.shared, "fresh", random.Random(arguments.seed), arguments.answers
    )
    work.mkdir(parents=True)
    (work / "seed.txt").write_text(str(arguments.seed))
    (work / "answers.txt").write_text("".join(f"{answer}\n" for answer, _ in chosen))


def run(work, arguments):
    answers = (work / "answers.txt").read_text().splitlines()
    if arguments.model:
        results = [cluecraft.generate(answer, writer=arguments.model) for answer in answers]
    else:
        results = relayed(work, answers)
    (work / "results.json").write_text(as_json(dict(zip(answers, results, strict=True))))


def relayed(work, answers):
    """Every answer waits for its reply at once, but only one is searched at a time."""
    asked = threading.Semaphore(0)
    for folder in ("prompts", "replies"):
        (work / folder).mkdir(exist_ok=True)

    def relay(request):
        system, *turns = (message["content"] for message in request["messages"])
        answer = letters_of(turns[0].splitlines()[0].removeprefix("Answer:"))
        name = f"{answer}-{len(turns) // 2 + 1}.txt"
        (work / "prompts" / "system.txt").write_text(system)
        (work / "prompts" / name).write_text(turns[-1] + "\n")
        if not turns[1:]:
            asked.release()
        while not (work / "replies" / name).exists():
            time.sleep(2)
        return scripted.completion((work / "replies" / name).read_text(), counted=False)

    with scripted.Endpoint(relay) as server, ThreadPoolExecutor(len(answers)) as pool:
        settings = cluecraft.Settings(work, writer=Endpoint(server.url, timeout=MAX_TIMEOUT))
        jobs = []
        for answer in answers:
            jobs.append(pool.submit(cluecraft.generate, answer, writer="relay", settings=settings))
            asked.acquire(timeout=60)
        return [job.result() for job in jobs]


def sheet(work, arguments):
    results = json.loads((work / "results.json").read_text())
    rows = (line.split("\t") for line in (work / "unaided.tsv").read_text().splitlines())
    unaided = {answer: cells for answer, *cells in rows}
    chance = random.Random(int((work / "seed.txt").read_text()))
    key = [
        {
            "answer": answer,
            "published": [judging.plain(clue)],
            "writer": [judging.plain(each["text"]) for each in results[answer]["clues"][:1]],
            "unaided": [judging.plain(unaided[answer][0])],
        }
        for answer, clue in judging.drawn(arguments.shared, "fresh", chance, len(results))
    ]
    print(judging.save_sheet(arguments.folder, key, chance), "clues on the sheet")
    report_writer(results)
    report_unaided(unaided)


def report_writer(results):
    def total(field):
        return sum(result["writer"][field] for result in results.values())

    shown = [(clue, answer) for answer, result in results.items() for clue in result["clues"]]
    written = [(clue, answer) for clue, answer in shown if "writer" in clue]
    firsts = [result["clues"][0] for result in results.values() if result["clues"]]
    proved = sum(result["writer"]["proved"] > 0 for result in results.values())
    false = sum(not oracle.rubric_is_true(clue["rubric"], answer) for clue, answer in shown)
    print(f"answers with a proved clue of the model's: {proved} of {len(results)}")
    print(f"first clues that are the model's: {sum('writer' in clue for clue in firsts)}")
    print(f"first clues with words on trust: {sum('trusted' in clue for clue in firsts)}")
    print(f"{total('proved')} of {total('offered')} offers proved, in {total('requests')} requests")
    print(
        f"false wordplay: {false} of {len(shown)} clues shown, {len(written)} of them the model's"
    )


def report_unaided(unaided):
    """The checker may be wrong, so each clue that it faults is listed to be read."""
    false = faulty = accepted = 0
    for answer, (clue, definition, parse) in unaided.items():
        checked = cluecraft.check(clue, answer, definition=definition, parse=parse)
        errors = [finding for finding in checked.findings if finding.severity == "error"]
        false += any(finding.code in FALSE for finding in errors)
        faulty += checked.verdict == "faulty"
        accepted += checked.verdict in ("sound", "plausible")
        if errors:
            print(f"  {answer}: {clue}: {errors[0].message} [{errors[0].code}]")
    print(
        f"unaided, of {len(unaided)}: {accepted} accepted; {faulty} faulty, {false} of them false"
    )


def score(_, arguments):
    key, marks = judging.marked(arguments.folder)
    rows = [row for row in key["answers"] if row["writer"]]
    found = {
        name: [marks[row["answer"], row[name][0]] for row in rows]
        for name in ("published", "writer", "unaided")
    }
    print(f"{len(rows)} answers; {len(key['answers']) - len(rows)} more have no clue")
    judging.print_table(found, found["published"])


def main():
    jobs = {job.__name__: job for job in (draw, run, sheet, score)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=jobs)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--shared", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--answers", type=int, default=60)
    parser.add_argument("--model")
    arguments = parser.parse_args()
    jobs[arguments.job](arguments.folder / "work", arguments)


if __name__ == "__main__":
    main()
