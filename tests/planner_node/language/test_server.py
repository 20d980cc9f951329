"""The client against `transformers serve`, and against a scripted server for what that one never does."""

import json
import math
import socket
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from kitchen_core.errors import KitchenError
from kitchen_core.models import Model
from planner_node.language.model import Completion, Prompt
from planner_node.language.server import KEY_VARIABLE, ServerModel
from planner_node.methods import Methods
from planner_node.parameters import PlannerParameters
from planner_node.query import Query

QUERY = Query(goal="make toast", actions=("slice bread", "toast bread", "spread butter"), horizon=1)


def test_every_kind_of_method_works_through_a_real_server(sentences, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    folder = str(Model("HuggingFaceTB/SmolLM2-135M-Instruct").folder())
    command = [Path(sys.executable).with_name("transformers"), "serve", folder, "--host=127.0.0.1", f"--port={port}"]
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    monkeypatch.setattr(Methods, "sentences", lambda _: sentences)
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as server:
        try:
            assert any("Uvicorn running" in line for line in server.stdout)
            url = f"http://127.0.0.1:{port}/v1"
            methods = Methods(PlannerParameters(server=url, language_model=folder, proposals=2, server_timeout=120))
            [[capital]] = methods.model().complete([Prompt("What is the capital of France?")], tokens=12)
            assert "Paris" in capital.text
            for method in ("default", "vidassist", "llm-ic"):
                answer = methods.answer(QUERY, method)
                assert {item.action for item in answer.next} == set(QUERY.actions)
                assert answer.plan == (answer.next[0].action,)
        finally:
            server.kill()


def says(text, *tokens):
    return 200, {"choices": [{"message": {"content": text}, "logprobs": {"content": tokens} if tokens else None}]}


@pytest.fixture
def scripted():
    """A server on loopback that gives its `replies` in turn. It hangs on None."""
    over = threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            server.asked.append(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
            server.key = self.headers["Authorization"]
            if (reply := server.replies.pop(0)) is None:
                over.wait()
                return
            self.send_response(reply[0])
            self.end_headers()
            self.wfile.write(json.dumps(reply[1]).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.asked, server.replies, server.url = [], [], f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        over.set()
        server.shutdown()


def test_log_probabilities_give_the_values(scripted, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "made-up")
    words = [{"token": t, "logprob": p} for t, p in (("cut", -1), (" it", -2), (".", -3), (" Then", -40))]
    options = [{"token": "Yes", "logprob": math.log(0.6)}, {"token": " no", "logprob": math.log(0.2)}]
    scripted.replies = [says("cut it. Then", *words), says("Yes", {**options[0], "top_logprobs": options})]
    model = ServerModel(scripted.url, "m")
    assert model.complete([Prompt("?")], tokens=5, stop=".") == [[Completion("cut it", -2)]]
    assert model.agreement([Prompt("?")]) == [pytest.approx(0.75)]
    assert scripted.key == "Bearer made-up"


def test_a_server_that_refuses_log_probabilities_is_not_asked_for_them_again(scripted):
    scripted.replies = [(400, {"error": "logprobs"}), says("a"), says("b"), says("No."), says("Perhaps")]
    model = ServerModel(scripted.url, "m")
    assert model.complete([Prompt("?")], tokens=5, samples=2) == [[Completion("a", None), Completion("b", None)]]
    assert model.agreement([Prompt("?")] * 2) == [0, 0.5]
    assert ["logprobs" in body for body in scripted.asked] == [True, False, False, False, False]


def test_a_busy_or_silent_server_is_tried_again(scripted):
    scripted.replies = [(503, {}), None, says("stir")]
    assert ServerModel(scripted.url, "m", timeout=1).choose(Prompt("?"), ["stir"]) == "stir"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [(None, "timed out"), ((401, {"error": "bad key"}), "401.*bad key"), ((200, {"choices": []}), "chat completion")],
)
def test_a_failing_server_is_named_and_the_default_still_answers(scripted, reply, cause):
    scripted.replies = [reply, reply]
    methods = Methods(PlannerParameters(server=scripted.url, server_timeout=1, server_retries=0), on_fault=print)
    assert len(methods.answer(QUERY).next) == 3
    with pytest.raises(KitchenError, match=cause) as raised:
        methods.answer(QUERY, "llm-ic")
    assert methods.fault == str(raised.value)


def test_the_default_follows_the_order_that_a_server_gives(scripted):
    scripted.replies = [says("1, 3, 2")]
    answer = Methods(PlannerParameters(server=scripted.url)).answer(Query(**vars(QUERY) | {"horizon": 3}))
    assert answer.plan == QUERY.actions
