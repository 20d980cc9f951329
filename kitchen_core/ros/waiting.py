"""Lets a callback wait for a thread while the executor goes on."""

from collections.abc import Callable
from concurrent.futures import Future

import rclpy
from rclpy.node import Node


async def result_of[T](work: Future[T], node: Node, wanted: Callable[[], bool]) -> T:
    """Never returns if the result is no longer `wanted`, since the server that would send it is gone by then."""
    finished = rclpy.Future(executor=node.executor)
    work.add_done_callback(lambda _: wanted() and finished.set_result(None))
    await finished
    return work.result()
