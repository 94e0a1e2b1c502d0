"""python -m benchmarks.language [BATCH ...] [--misses] [--model] [--sample N]"""

import argparse
import random
import sys
from collections import Counter
from pathlib import Path

from benchmarks.language.cases import SENTENCES, Case, load_batch
from benchmarks.language.judging import judge
from benchmarks.language.readers import reader
from stead.core.errors import SetupError
from stead.language.readings import Understanding


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.language", description="Score the reader or a model.")
    parser.add_argument("batches", nargs="*", help="a file, or the start of a name in sentences/ (default: all)")
    parser.add_argument("--misses", action="store_true", help="show each sentence that was read wrongly")
    parser.add_argument("--model", action="store_true", help="score the model that STEAD_MODEL names")
    parser.add_argument("--sample", type=int, metavar="N", help="score N sentences, the same ones every time")
    options = parser.parse_args()
    try:
        cases = [case for path in _paths(options.batches) for case in load_batch(path)]
        # A model is never asked for the time phrases of a message.
        cases = [case for case in cases if not (options.model and case.section == "times")]
        if options.sample:
            cases = random.Random(0).sample(cases, min(options.sample, len(cases)))
        _score(cases, use_model=options.model, show_misses=options.misses)
    except (SetupError, ValueError) as error:
        sys.exit(str(error))


def _paths(names: list[str]) -> list[Path]:
    paths = []
    for name in names or [""]:
        found = [Path(name)] if Path(name).is_file() else sorted(SENTENCES.glob(f"{name}*.toml"))
        if not found:
            raise SetupError(f"No batch is called {name}.")
        paths += found
    return paths


def _score(cases: list[Case], *, use_model: bool, show_misses: bool) -> None:
    hits: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    with reader(use_model=use_model) as read:
        for case in cases:
            understanding = read(case)
            is_right, measures = judge(case, understanding)
            if use_model:
                measures["model failed"] = any(each.reason == "model_failed" for each in understanding.readings)
                is_right &= not measures["model failed"]
            totals.update(measures.keys())
            hits.update(name for name, counts in measures.items() if counts)
            if show_misses and not is_right:
                print(_miss(case, understanding))
    for name, total in sorted(totals.items()):
        print(f"{name}: {hits[name]}/{total} = {hits[name] / total:.1%}")


def _miss(case: Case, understanding: Understanding) -> str:
    if case.section == "times":
        got = [f"{each.text!r} {each.start}{f' .. {each.end}' if each.end else ''}" for each in understanding.times]
    else:
        got = [f"{each.kind} {each.type or each.reason} {dict(each.args) or ''}" for each in understanding.readings]
    wanted = "" if case.section == "messages" else f" {case.expected}"
    return f"[{case.batch}]{wanted} {case.message} -> {'; '.join(got)}"


if __name__ == "__main__":
    main()
