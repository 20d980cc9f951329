"""F1 of the direct prerequisites learned from CaptainCook4D's error-free meals, against its published graphs.

The recipes are dealt into two halves by name. Each half is scored with the clues, weights and constants that
`fit_order.train` chooses on the other half and the simulated meals.
"""

import argparse
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from fit_order import train
from order_data import real_dishes, simulated_dishes
from order_scores import f1, learned_f1, never_broken, rules_of
from scipy.stats import bootstrap


def with_interval(scores: Sequence[float]) -> str:
    low, high = bootstrap([scores], np.mean, rng=0, method="percentile").confidence_interval
    return f"{np.mean(scores):.1f} ({low:.1f} to {high:.1f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="CaptainCook4D's annotation_json/ and task_graphs/")
    dishes = real_dishes(parser.parse_args().folder)
    halves, fitted = {"first half": list(dishes)[::2], "second half": list(dishes)[1::2]}, {}
    for half in halves.values():
        others = {recipe: meals for recipe, meals in dishes.items() if recipe not in half}
        fitted |= dict.fromkeys(half, train(others | simulated_dishes()))
    for name, recipes in (halves | {"all": list(dishes)}).items():
        for most in (1, 3, None):
            learned = with_interval([learned_f1(r, dishes[r][:most], fitted[r]) for r in recipes])
            plain = with_interval([f1(never_broken(dishes[r][:most]), rules_of(r)) for r in recipes])
            print(f"{name}, n={len(recipes)}, {most or 'all'} meals: learned {learned}, never broken {plain}")


if __name__ == "__main__":
    main()
