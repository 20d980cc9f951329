"""`kitchen-assistant`. Each module in `commands/` is a command, and each package a group of them."""

import argparse
import logging
import os
import pkgutil
import signal
import sys
from collections.abc import Sequence
from importlib import import_module
from types import ModuleType
from typing import NoReturn

from kitchen_core import __version__
from kitchen_core.errors import KitchenError, one_line
from kitchen_tools import commands

_PACKAGES = ("kitchen_core", "perception_node", "planner_node", "feedback_node", "kitchen_tools")


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\n")


def build_parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="kitchen-assistant", description="Watches someone cook, and speaks when they need help.")
    parser.add_argument("--version", action="version", version=__version__)
    _add_commands(parser, commands)
    return parser


def _add_commands(parser: argparse.ArgumentParser, package: ModuleType) -> None:
    choices = parser.add_subparsers(metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(package.__path__):
        module = import_module(f"{package.__name__}.{found.name}")
        name, about = found.name.strip("_").replace("_", "-"), module.__doc__ or ""
        command = choices.add_parser(name, help=about.partition("\n")[0], description=about)
        if found.ispkg:
            _add_commands(command, module)
        else:
            module.add_arguments(command)
            command.set_defaults(run=module.run)


def execute(arguments: Sequence[str] | None = None) -> int:
    """Runs one command line, and returns its exit code."""
    options = build_parser().parse_args(arguments)
    try:
        status = options.run(options) or 0
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 128 + signal.SIGPIPE
    except (KitchenError, OSError) as error:
        print(f"kitchen-assistant: {one_line(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 128 + signal.SIGINT
    return status


def main() -> NoReturn:
    sys.stdout.reconfigure(encoding="utf-8")  # type: ignore[union-attr]
    logging.basicConfig(format="%(message)s")
    for package in _PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)
    for number in (signal.SIGINT, signal.SIGTERM):  # A shell's background job starts with SIGINT ignored.
        signal.signal(number, signal.default_int_handler)
    sys.exit(execute())
