"""Fits citefilt's model. The same inputs give the same file.

Each decision is fitted to what citefilt-trace shows when it runs with the decisions before it. The
sites are parted into five folds, and a page is always read by a model that has not seen its site;
so each decision learns how far to trust the earlier ones on a new site. The figures that it prints
at the end are those of these five models.
"""

import argparse
import os
import random
import subprocess
import sys
import tempfile
import warnings
from collections import Counter
from collections.abc import Container
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import corpus
import journals
import lexicon
import report
from corpus import FOLDS, Page, Stream
from examples import Examples
from forest import NO_FOREST, SCORE_NEVER, Effort, constant_forest, fit_forest
from truth import Candidate, Choice, judge


class Stage(NamedTuple):
    """One run over some kinds of stream serves its decisions."""

    kinds: list[str]
    efforts: dict[str, Effort]


STAGES = [
    Stage(["chains"], {"cut": Effort(20, 180, 100)}),
    Stage(["few pairs", "some singles"], {"anchor": Effort(24, 200, 100)}),
    Stage(["pairs"], {"boundary": Effort(16, 160)}),
    Stage(["pairs"], {"start": Effort(8, 140)}),
    Stage(["singles"], {"title": Effort(28, 230, 130)}),
    Stage(["singles"], {"doi": Effort(5, 80)}),
    Stage(["singles"], {"name": Effort(16, 200, 70), "volume": Effort(8, 120)}),
    Stage(["singles"], {"person": Effort(7, 80), "issue": Effort(7, 120)}),
    Stage(["singles"], {"authors": Effort(16, 150), "pages": Effort(8, 120)}),
    Stage(["singles"], {"year": Effort(8, 130)}),
    Stage(["singles"], {"container": Effort(24, 220, 60)}),
    Stage(["singles"], {"publisher": Effort(12, 160)}),
    Stage(["singles"], {"type": Effort(12, 130)}),
    Stage(["few pairs", "singles"], {"work": Effort(20, 160)}),
    Stage(["pairs"], {"apart": Effort(16, 150)}),
]
# As in model.h.
ORDER = (
    "cut anchor boundary start title doi name person authors volume issue pages year container "
    "publisher type work apart"
).split()
DIVIDING = ["cut", "boundary"]  # a page that stands alone is read whole
ALL_FOLDS = FOLDS  # the number of the model that has seen every site


def unfitted_forest(decision: str, is_shown: bool) -> bytes:
    """Until it has been fitted, every boundary stands, so that each page is read by itself."""
    if decision == "apart":
        return constant_forest(16)
    return NO_FOREST if is_shown else constant_forest(SCORE_NEVER)


class Workshop:
    """A folder with the streams and, for each fold, the parts of its model."""

    def __init__(self, folder: Path, tracer: str) -> None:
        self.folder, self.tracer = folder, str(Path(tracer).resolve())

    def part(self, number: int, name: str) -> Path:
        return self.folder / f"{name}.{number}"

    def assemble(self, number: int, without: list[str], shown: Container[str] = ()) -> Path:
        def read(name: str, blank: bytes) -> bytes:
            path = self.part(number, name)
            return path.read_bytes() if path.exists() and name not in without else blank

        model = self.part(number, "model")
        model.write_bytes(
            read("words", lexicon.NO_WORDS)
            + read("journals", journals.NO_JOURNALS)
            + b"".join(read(name, unfitted_forest(name, name in shown)) for name in ORDER)
        )
        return model

    def run(
        self, model: Path, arguments: list[str], decisions: str = ""
    ) -> tuple[list[str], list[str]]:
        """The rows and the lines of the trace."""
        settings = {"MODEL": str(model), "DECISIONS": decisions, "FEATURES": "1"}
        done = subprocess.run(
            [self.tracer, "-q", *arguments], env=os.environ | settings, capture_output=True
        )
        if done.returncode:
            sys.exit(f"fit: {self.tracer} failed: {done.stderr[-300:].decode('utf-8', 'replace')}")
        rows, trace = (text.decode("utf-8", "replace") for text in (done.stdout, done.stderr))
        return rows.split("\n")[:-1], trace.split("\n")[:-1]


def read_records(workshop: Workshop, folders: list[Path]) -> list[dict]:
    paths = [str(p) for folder in folders for p in sorted(folder.iterdir()) if p.suffix != ".want"]
    model = workshop.assemble(ALL_FOLDS, ORDER)  # it opens no page
    rows = (
        workshop.run(model, ["-f", "authors,title,container,publisher", *paths])[0] if paths else []
    )
    cells = (row.split("\t") for row in dict.fromkeys(rows))
    return [
        {"authors": names.split("; "), "title": title, "container": container, "publisher": firm}
        for names, title, container, firm in cells
    ]


def fit_lexicon(
    workshop: Workshop, pool: ProcessPoolExecutor, pages: list[Page], records: list[dict]
) -> None:
    counts = lexicon.count_words(pages, records)
    listed = workshop.folder / "words.txt"
    listed.write_text("\n\n".join(sorted({w for c in counts.values() for w, _ in c})), "utf-8")
    _, trace = workshop.run(workshop.assemble(ALL_FOLDS, ORDER), [str(listed)], "word")
    rows = {
        c[1]: lexicon.Word(int(c[2]), list(map(int, c[3:])))
        for c in (line.split("\t") for line in trace)
    }
    seen: list[Counter] = [
        sum((c for k, c in counts.items() if k != n), Counter()) for n in range(FOLDS + 1)
    ]
    for number, table in enumerate(pool.map(lexicon.fit_words, seen, [rows] * len(seen))):
        workshop.part(number, "words").write_bytes(table)


def fit_journals(workshop: Workshop, folders: list[Path], records: list[dict]) -> None:
    """No page teaches it, so it serves every fold."""
    lists = (corpus.read_text(path) for folder in folders for path in sorted(folder.glob("*.txt")))
    names = [name for text in lists for name in text.split("\n")]
    listed = filter(journals.needs_listing, names + [record["container"] for record in records])
    path = workshop.folder / "journals.txt"
    path.write_text("".join(f"{name}\n" for name in listed), "utf-8")
    _, trace = workshop.run(workshop.assemble(ALL_FOLDS, ORDER), [str(path)], "key")
    table = journals.fit_journals(map(int, trace))
    for number in range(FOLDS + 1):
        workshop.part(number, "journals").write_bytes(table)


def gather(
    workshop: Workshop,
    fold: int,
    streams: dict[str, dict[str, Stream]],
    stage: Stage,
    unfitted: list[str],
) -> dict[str, tuple[Examples, int]]:
    """For each decision, also how many of the features the first glance has."""
    glanced = {}
    choices: dict[str, list[Choice]] = {decision: [] for decision in stage.efforts}
    for kind in stage.kinds:
        without = unfitted + (DIVIDING if kind.endswith("singles") else [])
        model = workshop.assemble(fold, without, stage.efforts)
        _, trace = workshop.run(model, ["-f", "title", *streams[kind]], ",".join(choices))
        for line in (line for line in trace if line.startswith("names\t")):
            _, decision, names = line.split("\t")
            glanced[decision] = len(names.partition("|")[0].split())
        lines = (line.split("\t") for line in trace if not line.startswith("names\t"))
        for path, group in groupby(lines, lambda cells: cells[1]):
            shown = list(group)
            for decision, own in choices.items():
                candidates = [
                    Candidate(int(c[2]), int(c[3]), int(c[4]), int(c[5]), c[6], c[7])
                    for c in shown
                    if c[0] == decision
                ]
                own += judge(decision, streams[kind][path], candidates)
    return {name: (Examples.of(own, fold), glanced[name]) for name, own in choices.items()}


def fit_without(examples: Examples, fold: int, effort: Effort, glanced: int) -> bytes:
    return fit_forest(examples.only(examples.folds != fold), effort, glanced)


def fit_stage(
    workshop: Workshop,
    pool: ProcessPoolExecutor,
    streams: list[dict[str, dict[str, Stream]]],
    stage: Stage,
    unfitted: list[str],
    models: int,
) -> None:
    jobs = [
        pool.submit(gather, workshop, fold, {k: own[k] for k in stage.kinds}, stage, unfitted)
        for fold, own in enumerate(streams)
    ]
    found = [job.result() for job in jobs]
    for decision, effort in stage.efforts.items():
        examples = Examples.joined([own[decision][0] for own in found])
        print(f"{decision}: {len(examples.is_right)} candidates", flush=True)
        fit = partial(fit_without, examples, effort=effort, glanced=found[0][decision][1])
        for number, forest in enumerate(pool.map(fit, range(models))):
            workshop.part(number, decision).write_bytes(forest)


def write_streams(
    workshop: Workshop, pages: list[Page], chance: random.Random
) -> list[dict[str, dict[str, Stream]]]:
    """For each fold and kind, the streams by their paths."""

    def write(name: str, stream: Stream) -> str:
        (workshop.folder / name).write_text(stream.text, "utf-8")
        return str(workshop.folder / name)

    return [
        {
            kind: {write(f"{kind}-{fold}-{i}.txt", one): one for i, one in enumerate(streams)}
            for kind, streams in kinds.items()
        }
        for fold, kinds in enumerate(corpus.make_streams(pages, chance))
    ]


def cross_validate(workshop: Workshop, pages: list[Page]) -> None:
    """Prints the figures of one folder, read as operands and as cat joins them."""
    joined, columns = workshop.folder / "joined.txt", ["-f", ",".join(["file", *report.FIELDS])]
    pages = corpus.one_rendering_each(pages)  # or their rows would be joined
    apart: Counter = Counter()
    through_cat: Counter = Counter()
    for number in range(FOLDS):
        own, model = [page for page in pages if page.fold == number], workshop.assemble(number, [])
        joined.write_text("".join(page.text for page in own), "utf-8")
        runs = [str(page.path) for page in own] or [os.devnull], [str(joined)]
        rows = report.read_rows(
            [r for paths in runs for r in workshop.run(model, columns + paths)[0]]
        )
        for page in own:
            apart += report.judge_page(page, rows[str(page.path)])
            through_cat += report.judge_page(page, rows[str(joined)])
    print(f"{pages[0].path.parent}: {report.summary(apart)}\n  cat: {report.summary(through_cat)}")


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser("fit", description=__doc__)
    folders = {"nargs": "*", "type": Path, "default": [], "metavar": "FOLDER"}
    for name, meaning in [
        ("--pages", "works' pages, each NAME with its values in NAME.want"),
        ("--others", "texts (*.txt) that are no work's page"),
        ("--lists", "tables of contents, search results and the like (*.txt)"),
        ("--references", "lists (*.txt) with a reference on each line"),
        ("--records", "anything that citefilt reads, for its names, titles and journals"),
        ("--journals", "lists (*.txt) with the name of a journal on each line"),
    ]:
        parser.add_argument(name, help=meaning, **folders)  # type: ignore[arg-type]
    parser.add_argument("--out", type=Path, help="the model; without it only the folds are fitted")
    parser.add_argument("--tracer", default="./citefilt-trace")
    parser.add_argument("--keep", type=Path, help="a folder in which to keep the folds' models")
    parser.add_argument("--only", help="with --keep: the decisions to fit again, or `words`")
    return parser.parse_args()


def main() -> None:
    arguments = parse_arguments()
    warnings.simplefilter("ignore")
    pages = corpus.read_pages(arguments.pages) + corpus.read_others(arguments.others)
    chosen = arguments.only.split(",") if arguments.only else ["words", *ORDER]
    with tempfile.TemporaryDirectory() as scratch, ProcessPoolExecutor() as pool:
        workshop = Workshop(arguments.keep or Path(scratch), arguments.tracer)
        workshop.folder.mkdir(exist_ok=True)
        if "words" in chosen:
            records = read_records(workshop, arguments.records)
            fit_lexicon(workshop, pool, [p for p in pages if not p.is_html], records)
            fit_journals(workshop, arguments.journals, records)
        chance = random.Random(1)
        lists = corpus.read_others(arguments.lists)  # their words are those of works
        lists += corpus.read_references(arguments.references, chance)
        streams = write_streams(workshop, pages + lists, chance)
        unfitted = list(ORDER)
        for stage in STAGES:
            if own := {name: one for name, one in stage.efforts.items() if name in chosen}:
                models = FOLDS + bool(arguments.out)
                fit_stage(workshop, pool, streams, stage._replace(efforts=own), unfitted, models)
            unfitted = [name for name in unfitted if name not in stage.efforts]
        for folder in dict.fromkeys(arguments.pages):
            if own_pages := [p for p in pages if p.want and p.path.parent == folder]:
                cross_validate(workshop, own_pages)
        if arguments.out:
            arguments.out.write_bytes(workshop.assemble(ALL_FOLDS, []).read_bytes())


if __name__ == "__main__":
    main()
