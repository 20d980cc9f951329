"""Score MultiScript's next step in free text, and its ablations.

STEPS is an action log with goals, HT-Step's taxonomy.csv, or the folder that has that. It needs the `metrics` extra.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_tools.evaluation.ablations import add_case_options, chosen
from kitchen_tools.options import Settings, add_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("steps", metavar="STEPS", type=Path)
    add_case_options(parser)
    add_options(parser, "params-file", "device")


def run(options: Namespace) -> None:
    from kitchen_tools.evaluation.next_steps import predict_next_steps, read_articles
    from kitchen_tools.evaluation.text_metrics import TextMetrics
    from planner_node.methods import Methods

    file = options.steps / "taxonomy.csv" if options.steps.is_dir() else options.steps
    articles, parameters = chosen(read_articles(file), options.cases), Settings.of(options).planner
    methods = Methods(parameters)
    metrics = TextMetrics(methods.sentences(), parameters.device)
    predict_next_steps(methods.next_step(), articles).show(metrics, texts=options.texts)
