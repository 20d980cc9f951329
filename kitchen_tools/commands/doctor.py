"""Check the set-up, and say how to fix each fault.

Exits with 1 if anything failed. A warning, such as no camera or no loudspeaker, is no failure.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator

from kitchen_core.errors import one_line
from kitchen_tools.doctor import Finding
from kitchen_tools.options import Settings, add_options

_CHECKS = ("ros", "cameras", "gpu", "models", "sound", "store")
_MARKS = {"ok": "ok", "warn": "warn", "error": "FAIL"}


def add_arguments(parser: ArgumentParser) -> None:
    add_options(parser, "params-file", "device", "namespace")
    parser.add_argument("--download", action="store_true", help="fetch the models, so that all later works offline")
    parser.add_argument("--only", nargs="+", choices=_CHECKS, default=_CHECKS, help="run only these checks")


def run(options: Namespace) -> int:
    failed = False
    for check, finding in _findings(options):
        print(f"{_MARKS[finding.level]:<5} {check:<8} {finding.text}", flush=True)
        if finding.fix:
            print(f"{'':<14} Fix: {finding.fix}.", flush=True)
        failed |= finding.level == "error"
    return int(failed)


def _findings(options: Namespace) -> Iterator[tuple[str, Finding]]:
    from kitchen_tools.doctor import computer

    settings = Settings.of(options)
    if {"ros", "cameras"}.intersection(options.only):
        yield from _graph_findings(options)
    checks = {
        "gpu": computer.check_gpu(settings),
        "models": computer.check_models(settings, download=options.download),
        "sound": computer.check_sound(settings),
        "store": computer.check_store(),
    }
    yield from ((name, finding) for name, check in checks.items() if name in options.only for finding in check)


def _graph_findings(options: Namespace) -> Iterator[tuple[str, Finding]]:
    try:
        from kitchen_tools.doctor import graph
        from kitchen_tools.live.client import Client
    except ImportError as error:
        fix = "source ROS and the colcon workspace, or install with `make install`"
        yield "ros", Finding("error", one_line(error), fix)
        return
    with Client(name="doctor", namespace=options.namespace) as client:
        checks = {"ros": graph.check_ros(client), "cameras": graph.check_cameras(client)}
        yield from ((name, finding) for name, check in checks.items() if name in options.only for finding in check)
