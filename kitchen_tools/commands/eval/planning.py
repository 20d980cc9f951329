"""Score plans by VidAssist's protocol: success rate, mean accuracy and mean IoU.

DATA is the folder of COIN, CrossTask or CaptainCook4D, or an action log, whose examples come from other cooks.
"""

from argparse import ArgumentParser, Namespace
from functools import partial

from kitchen_core.errors import KitchenError
from kitchen_tools.evaluation.planner.command import add_run_options, compare
from kitchen_tools.evaluation.planner.published import PLANNING_NOTE, published_planning
from kitchen_tools.options import positive


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--both-ends", action="store_true", help="give the first and last step instead of a history")
    parser.add_argument(
        "--examples", metavar="N", type=int, help="3 with a history and 10 with both ends, unless given"
    )
    parser.add_argument("--horizons", metavar="T", nargs="+", type=positive, help="1 3 4, or 3 4 with both ends")
    parser.add_argument("--strict", action="store_true", help="skip the points that have fewer than T steps left")
    parser.add_argument("--split", choices=("test", "validation"), default="test", help="of COIN and CrossTask")
    add_run_options(parser)


def run(options: Namespace) -> None:
    from kitchen_tools.evaluation.planner.corpus import read_corpus
    from kitchen_tools.evaluation.planner.protocols import planning_cases
    from kitchen_tools.evaluation.planner.scores import plan_metrics

    usual_examples, usual_horizons = (10, [3, 4]) if options.both_ends else (3, [1, 3, 4])
    examples = usual_examples if options.examples is None else options.examples
    horizons = sorted(set(options.horizons or usual_horizons))
    if examples < 0:
        raise KitchenError("--examples cannot be negative")
    if options.both_ends and horizons[0] < 3:
        raise KitchenError("with --both-ends, each horizon counts the two ends and must be at least 3")
    corpus = read_corpus(options.data, options.split)
    cases = partial(
        planning_cases, corpus, horizons=horizons, examples=examples, both_ends=options.both_ends, strict=options.strict
    )
    compare(options, cases, plan_metrics, published_planning(corpus.name, few_shot=examples > 0), PLANNING_NOTE)
