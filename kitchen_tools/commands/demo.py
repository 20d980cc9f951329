"""Run the real nodes and models on a simulated kitchen.

A drawn cook makes a salad, stalls once and skips a step. The demo ends by itself, and stores nothing.
"""

import logging
import os
import tempfile
from argparse import ArgumentParser, Namespace
from functools import partial

from kitchen_core.dds import dds_environment
from kitchen_tools.options import add_options

_log = logging.getLogger(__name__)
_STALL_AFTER = 6.0


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, "params-file", "device", "page")
    parser.add_argument("--mute", action="store_true", help="print the cues without speaking them")


def run(options: Namespace) -> None:
    from kitchen_tools.live.narrator import Narrator
    from kitchen_tools.live.supervisor import running
    from kitchen_tools.live.tools import tool_arguments
    from kitchen_tools.simulation.cook import SimulatedCook

    tools = tool_arguments(page=options.page)
    feedback = {"speak": not options.mute, "listen": False, "stall_after": _STALL_AFTER}
    nodes = {"perception": {}, "planner": {}, "feedback": feedback}
    namespace = f"demo_{os.getpid()}"

    print("This kitchen is simulated: the pictures are drawn. The nodes, the models and DDS are real.", flush=True)
    _log.info("Starting the nodes. The first start takes longer, as it prepares the models.")
    with tempfile.TemporaryDirectory(prefix="kitchen_assistant") as home:
        os.environ.update(dds_environment(os.environ, "localhost"), KITCHEN_ASSISTANT_HOME=home)
        with running(
            nodes, tools, namespace=namespace, params_file=options.params_file, device=options.device
        ) as client:
            narrator = Narrator()
            client.listen(narrator)
            SimulatedCook(client, partial(narrator.tell, "cook")).cook()
    print("The simulated meal is over. The assistant helped with the stall and with the skipped step.")
