"""F1 of the direct prerequisites learned from CaptainCook4D's error-free meals, against its published graphs.

The recipes are dealt into two halves by name. Each half is scored by networks trained on the other half and the
simulated meals, and also by networks that saw no real recipe at all.
"""

import argparse
from pathlib import Path

from fit_order import train
from order_data import real_dishes
from order_scores import print_scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="CaptainCook4D's annotation_json/ and task_graphs/")
    dishes = real_dishes(parser.parse_args().folder)
    halves, networks = {"first half": list(dishes)[::2], "second half": list(dishes)[1::2]}, {}
    for half in halves.values():
        networks |= dict.fromkeys(half, train({recipe: dishes[recipe] for recipe in dishes if recipe not in half}))
    for name, recipes in ({"all": list(dishes)} | halves).items():
        print_scores(name, {recipe: [dishes[recipe]] for recipe in recipes}, networks)
    trials = {recipe: [meals] for recipe, meals in dishes.items()}
    print_scores("all, trained on no real recipe", trials, dict.fromkeys(dishes, train({})))


if __name__ == "__main__":
    main()
