"""Serves the live page, and prints its address."""

import argparse
import sys
import threading

from kitchen_core.ros.process import run_process, split_arguments


def main(stop: threading.Event) -> int:
    own, ros = split_arguments(sys.argv[1:])
    parser = argparse.ArgumentParser(prog="dashboard", description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="any but a loopback address makes the page need a token")
    parser.add_argument("--port", type=int, default=8750, help="0 takes a free one")
    options = parser.parse_args(own)

    import asyncio

    from kitchen_tools.dashboard.server import serve
    from kitchen_tools.live.client import Client

    with Client(name="dashboard", arguments=ros) as client:
        asyncio.run(serve(client, options.host, options.port, stop))
    return 0


if __name__ == "__main__":
    run_process(main)
