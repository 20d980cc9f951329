"""Score the next action by Tecson et al.'s protocol: top-1 and top-3 by meal number, leaving one cook out.

DATA is an action log, a folder that has one named actions.csv, or the folder of CaptainCook4D.
"""

from argparse import ArgumentParser, Namespace
from functools import partial

from kitchen_tools.evaluation.planner.command import add_run_options, compare
from kitchen_tools.evaluation.planner.published import NEXT_ACTION_NOTE, published_next_action
from kitchen_tools.options import positive


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--latest", metavar="N", type=positive, default=0, help="score only each cook's last N meals")
    parser.add_argument("--no-own", action="store_true", help="withhold the cook's own earlier meals")
    add_run_options(parser)


def run(options: Namespace) -> None:
    from kitchen_tools.evaluation.planner.corpus import read_corpus
    from kitchen_tools.evaluation.planner.protocols import next_action_cases
    from kitchen_tools.evaluation.planner.scores import rank_metrics

    cases = partial(next_action_cases, read_corpus(options.data), latest=options.latest, own=not options.no_own)
    compare(options, cases, rank_metrics, published_next_action(), NEXT_ACTION_NOTE)
