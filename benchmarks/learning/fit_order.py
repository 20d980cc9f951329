"""Fits the weights of the order clues, and writes them into the package.

It learns from CaptainCook4D (Apache-2.0) and from simulated meals: the true order must outscore its near rivals
(pseudo-likelihood). A lasso drops the clues that do not earn their place, and cross-validation over
the recipes chooses every constant.
"""

import argparse
import json
import random
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import product
from pathlib import Path
from statistics import fmean

import numpy as np
from order_data import Dishes, nodes, real_dishes, simulated_dishes
from order_scores import learned_f1
from scipy.optimize import minimize

from kitchen_core.action_log import LoggedMeal
from kitchen_core.recipe import Recipe
from kitchen_tools.learning.order.fitted import FILE, Fitted
from kitchen_tools.learning.order.graphs import direct, variants
from kitchen_tools.learning.order.learner import Evidence, usual_order
from kitchen_tools.learning.wording import read_wording

#: The values that cross-validation chooses among. A rival is given the margin for each of its wrong rules.
CONSTANTS = [Fitted(carry_on=a, same_cook=b, most_slips=c) for a, b, c in product((2, 4), (0.5, 0.75), (0.1, 0.2))]
MARGINS, LASSOS = (0.0, 1.0), (3.0, 12.0)
FOLDS = 3


@dataclass(frozen=True)
class Contest:
    """For each rival of one true order, its clues less the true order's, and its count of wrong rules."""

    names: list[str]
    clues: np.ndarray
    wrong: np.ndarray


def contests(recipe: Recipe, meals: Sequence[LoggedMeal], constants: Fitted) -> list[Contest]:
    """From all the meals, from three, and from one."""
    chance = random.Random(0)
    samples = (chance.sample(meals, min(count, len(meals))) for count in (len(meals), 3, 1))
    return [contest for sample in samples for contest in _contests(recipe, sample, constants)]


def _contests(recipe: Recipe, meals: Sequence[LoggedMeal], constants: Fitted) -> Iterator[Contest]:
    """One for each step, whose rivals differ from the true order in that step's rules."""
    index = {node: place for place, node in enumerate(nodes(step.action for step in recipe.steps))}
    taken = [(meal.cook, [index[n] for n in nodes(row.action for row in meal.actions) if n in index]) for meal in meals]
    wordings = [read_wording(step.action) for step in recipe.steps]
    evidence = Evidence(wordings, usual := usual_order(wordings, taken, constants), taken, constants)
    ids = [recipe.steps[place].id for place in usual]
    true = np.array([[earlier in recipe.ancestors[later] for later in ids] for earlier in ids], np.float32)

    allowed = (evidence.allowed | (true > 0)) & (true.T == 0)
    for step in range(len(ids)):
        orders = np.array(list({rival.tobytes(): rival for rival in variants(true, step, allowed)}.values()))
        table = np.array(list((clues := evidence.clues(orders)).values())).T
        yield Contest(list(clues), table - table[0], np.abs(direct(orders) - direct(true)).sum(axis=(1, 2)))


def fit(played: Sequence[Contest], margin: float, lasso: float) -> dict[str, float]:
    clues, margins = np.concatenate([one.clues for one in played]), margin * np.concatenate([c.wrong for c in played])
    sizes = [len(one.wrong) for one in played]
    starts = np.cumsum([0, *sizes[:-1]])

    def loss(halves: np.ndarray) -> tuple[float, np.ndarray]:
        odds = clues @ np.subtract(*halves.reshape(2, -1)) + margins
        best = np.maximum.reduceat(odds, starts)
        sums = np.add.reduceat(shares := np.exp(odds - best.repeat(sizes)), starts)
        slope = shares / sums.repeat(sizes) @ clues
        return (best + np.log(sums)).sum() + lasso * halves.sum(), np.concatenate([slope, -slope]) + lasso

    count = 2 * clues.shape[1]  # Each weight is its positive half less its negative half.
    halves = minimize(loss, np.zeros(count), jac=True, bounds=[(0, None)] * count, tol=1e-5).x
    weights = np.subtract(*halves.reshape(2, -1)).round(2).tolist()
    return {name: weight for name, weight in zip(played[0].names, weights, strict=True) if weight}


def train(dishes: Dishes) -> Fitted:
    """Looks at these dishes alone."""
    return max(_candidates(dishes), key=lambda candidate: candidate[0])[1]


def _candidates(dishes: Dishes) -> Iterator[tuple[float, Fitted]]:
    """Each choice of constants with its weights, and its mean F1 on recipes left out, from all meals and from one."""
    folds = [list(dishes)[first::FOLDS] for first in range(FOLDS)]
    for constants in CONSTANTS:
        played = {recipe: contests(recipe, meals, constants) for recipe, meals in dishes.items()}
        for margin, lasso in product(MARGINS, LASSOS):
            *partial, whole = (
                replace(constants, weights=fit([c for r in dishes if r not in fold for c in played[r]], margin, lasso))
                for fold in (*folds, [])
            )
            left_out = [(recipe, fitted) for fold, fitted in zip(folds, partial, strict=True) for recipe in fold]
            yield fmean(learned_f1(r, dishes[r][:most], fitted) for r, fitted in left_out for most in (None, 1)), whole


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="CaptainCook4D's annotation_json/ and task_graphs/")
    fitted = train(real_dishes(parser.parse_args().folder) | simulated_dishes())
    FILE.write_text(json.dumps(asdict(fitted), indent=2) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
