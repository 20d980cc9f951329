"""Score MultiScript's script generation and its ablations.

FRAMES is a frame list with the columns file, meal, goal and action, or a folder that has one named frames.csv.
It needs the `metrics` extra.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kitchen_tools.evaluation.ablations import add_case_options, chosen
from kitchen_tools.learning.options import add_captioner_option
from kitchen_tools.options import Settings, add_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("frames", metavar="FRAMES", type=Path)
    add_case_options(parser)
    add_captioner_option(parser)
    add_options(parser, "params-file", "device")


def run(options: Namespace) -> None:
    from kitchen_core.action_log import read_log
    from kitchen_tools.evaluation.scripts import write_scripts
    from kitchen_tools.evaluation.text_metrics import TextMetrics
    from kitchen_tools.learning.script.writer import ScriptWriter

    meals = chosen(
        read_log(options.frames / "frames.csv" if options.frames.is_dir() else options.frames), options.cases
    )
    settings = Settings.of(options)
    writer = ScriptWriter(settings, options.captioner)
    metrics = TextMetrics(writer.methods.sentences(), settings.planner.device)
    write_scripts(writer, meals).show(metrics, texts=options.texts)
