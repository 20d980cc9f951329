"""Records the assistant's topics into a new MCAP bag, until it is stopped."""

import argparse
import os
import sys
import threading
from pathlib import Path

from kitchen_core.ros.process import run_process, split_arguments


def main(stop: threading.Event) -> int:
    own, ros = split_arguments(sys.argv[1:])
    parser = argparse.ArgumentParser(prog="recorder", description=__doc__)
    parser.add_argument("bag", type=Path, help="the new bag's folder")
    parser.add_argument("--pictures", action="store_true", help="record the cameras too")
    options = parser.parse_args(own)

    import rclpy
    from rclpy.executors import SingleThreadedExecutor

    from kitchen_tools.live.recording import Recorder

    os.umask(0o077)  # What someone did and said at home is for the bag's owner alone.
    rclpy.init(args=ros, signal_handler_options=rclpy.SignalHandlerOptions.NO)
    try:
        node, executor = rclpy.create_node("recorder"), SingleThreadedExecutor()
        executor.add_node(node)
        with Recorder(node, options.bag.expanduser(), pictures=options.pictures):
            while not stop.is_set():
                executor.spin_once(0.1)
    finally:
        rclpy.shutdown()
    return 0


if __name__ == "__main__":
    run_process(main)
