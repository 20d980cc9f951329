"""The default beside the plain ranker, on first meals of dishes that neither was trained or tuned on.

Every other CaptainCook4D recipe, by name, was used to tune the default's generator; the rest are scored here.
The ranker is trained on real meals: the tuning recipes, 50 Salads and COIN's training split.
"""

import argparse
from dataclasses import replace
from itertools import chain
from pathlib import Path

from plain_ranker import trained_ranker

from kitchen_tools.evaluation.planner.contestants import Contestants
from kitchen_tools.evaluation.planner.corpus import read_corpus
from kitchen_tools.evaluation.planner.protocols import next_action_cases, planning_cases
from kitchen_tools.evaluation.planner.runs import Journal
from kitchen_tools.evaluation.planner.scores import rank_metrics, results
from kitchen_tools.evaluation.planner.table import table
from planner_node.parameters import PlannerParameters


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that has captaincook4d/, 50salads/ and coin/")
    data = parser.parse_args().data
    recipes, salads, coin = (read_corpus(data / name) for name in ("captaincook4d", "50salads", "coin"))
    tuning = sorted(recipes.by_dish)[::2]
    recipe_cases = list(next_action_cases(recipes, 0))
    ranker = trained_ranker(
        chain(
            (case for case in recipe_cases if case.query.goal in tuning),
            next_action_cases(salads, 0),
            *(
                planning_cases(replace(coin, scored=coin.known[at::12]), at, horizons=[1], examples=n, both_ends=False)
                for at, n in enumerate((3, 10, 40))
            ),
        )
    )
    left_out = [case for case in recipe_cases if case.query.goal not in tuning and not case.query.own]
    cases = [replace(case, rows=("all other cooks' meals",)) for case in left_out]
    for count in (3, 1):
        cases += [
            replace(
                case,
                query=replace(case.query, examples=case.query.examples[:count], example_cooks=()),
                rows=(f"{count} of them",),
            )
            for case in left_out
        ]
    contestants = Contestants(PlannerParameters(), epochs=0)
    methods = {name: contestants.named(name) for name in ("default", "immediate")} | {"plain ranker": ranker}
    outcomes = {name: Journal().run(name, method, cases) for name, method in methods.items()}
    print(*table(list(results(cases, outcomes, rank_metrics)), {}), sep="\n")


if __name__ == "__main__":
    main()
