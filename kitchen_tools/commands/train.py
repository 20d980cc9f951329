"""Train the default planner's weights on generated meals. It takes about eight minutes and 10 GB."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_tools.options import Settings, add_options, positive


def add_arguments(parser: ArgumentParser) -> None:
    shipped = "the shipped ones are planner_node/fusion/weights.npz"
    parser.add_argument("-o", "--output", type=Path, required=True, metavar="F.npz", help=f"where to write; {shipped}")
    parser.add_argument("--dishes", type=positive, default=20000, help="how many dishes to make up")
    parser.add_argument("--epochs", type=positive, default=5)
    parser.add_argument("--seed", type=int, default=0)
    add_options(parser, "language-model", "params-file", "device")


def run(options: Namespace) -> None:
    from kitchen_core.errors import KitchenError
    from kitchen_tools.training.weights import read_procedures, train
    from planner_node.language.local import LocalModel

    if not options.output.parent.is_dir():
        raise KitchenError(f"{options.output.parent}: no such folder")
    parameters = Settings.of(options).planner
    read = read_procedures(LocalModel(parameters.language_model, parameters.device))
    sizes = {"dishes": options.dishes, "epochs": options.epochs, "seed": abs(options.seed)}
    train(options.output, parameters.language_model, read, **sizes)
