"""Plans between two EGTEA stills, against the same plans between the true first and last actions.

Perception is untaught, the bank is the dish's own actions, and the ten examples are other cooks' meals.
"""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random

from kitchen_core.action_log import read_log
from kitchen_tools.evaluation.planner.corpus import read_corpus
from kitchen_tools.evaluation.planner.protocols import Case, planning_cases
from kitchen_tools.evaluation.planner.runs import Journal
from kitchen_tools.evaluation.planner.scores import plan_metrics, results
from kitchen_tools.evaluation.planner.table import table
from kitchen_tools.options import Settings
from kitchen_tools.planning import Desk
from planner_node.methods import Methods
from planner_node.query import Answer
from planner_node.query_file import QueryLine


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("egtea", type=Path, help="the folder that has frames.csv and actions.csv")
    parser.add_argument("--cases", type=int, default=1000, help="for each horizon")
    options = parser.parse_args()
    stills = {(m.id, row.start): row.file for m in read_log(options.egtea / "frames.csv") for row in m.actions}
    files = {
        f"{meal.cook}/{meal.id}": [stills.get((meal.id, row.start)) for row in meal.actions]
        for meal in read_log(options.egtea / "actions.csv")
    }
    corpus, cases, ends = read_corpus(options.egtea), [], {}
    for horizon in (3, 4):
        windows, position = [], dict.fromkeys(files, 0)
        for case in planning_cases(corpus, 0, horizons=[horizon], examples=10, both_ends=True):
            at = position[case.meal]
            position[case.meal] += 1
            if all(pair := (files[case.meal][at], files[case.meal][at + horizon - 1])):
                windows.append(replace(case, truth=(*case.given, *case.truth), given=()))
                ends[id(windows[-1])] = pair
        cases += Random(0).sample(windows, min(options.cases, len(windows)))
    settings = Settings.read()
    desk, methods = Desk(settings, "default"), Methods(settings.planner)

    def planned(case: Case, *, from_stills: bool) -> Answer:
        query = case.query
        if from_stills:
            query = desk.resolved(QueryLine(replace(query, done=(), last=""), *ends[id(case)]))
        answer = methods.answer(query)
        return replace(answer, plan=(*query.done, *answer.plan))

    outcomes = {
        "true ends": Journal().run("true ends", lambda case: planned(case, from_stills=False), cases),
        "stills": Journal().run("stills", lambda case: planned(case, from_stills=True), cases),
    }
    print(*table(list(results(cases, outcomes, plan_metrics)), {}), sep="\n")


if __name__ == "__main__":
    main()
