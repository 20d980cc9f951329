"""A language model behind an OpenAI-compatible server, such as vLLM, llama.cpp, Ollama or OpenAI's own."""

import math
import os
import re
from collections.abc import Sequence
from statistics import fmean
from typing import Any

import urllib3

from kitchen_core.errors import KitchenError, one_line
from planner_node.language.model import Check, Completion, Prompt, never

KEY_VARIABLE = "KITCHEN_ASSISTANT_API_KEY"

_BUSY = (408, 429, 500, 502, 503, 504)
_REFUSED = (400, 422)
_CHARACTERS_A_TOKEN = 3
"""Servers do not share their tokenizers. English has about four, so this errs on the safe side."""


class ServerModel:
    """`url` is the API's base, such as `http://localhost:8000/v1`. Redirects are not followed."""

    def __init__(self, url: str, name: str, *, timeout: float = 30.0, retries: int = 2, context: int = 4096) -> None:
        if not re.match(r"https?://[^/]", url):
            raise KitchenError("`server` must be an address such as http://localhost:8000/v1")
        self.name = name
        self._url = url.rstrip("/") + "/chat/completions"
        self._context = context
        self._extras = True
        retry = urllib3.Retry(
            retries,
            allowed_methods=None,
            status_forcelist=_BUSY,
            backoff_factor=0.25,
            retry_after_max=math.ceil(timeout),
            raise_on_status=False,
        )
        key = os.environ.get(KEY_VARIABLE, "").strip()
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        self._pool = urllib3.PoolManager(timeout=timeout, retries=retry, headers=headers)

    def fits(self, prompt: Prompt) -> bool:
        return len(_text(prompt)) / _CHARACTERS_A_TOKEN + 128 <= self._context

    def complete(
        self,
        prompts: Sequence[Prompt],
        *,
        tokens: int,
        samples: int = 1,
        temperature: float = 0.0,
        stop: str = "",
        check: Check = never,
    ) -> list[list[Completion]]:
        answers: list[list[Completion]] = []
        for prompt in prompts:
            choices: list[tuple[str, list[Any]]] = []
            while len(choices) < samples:  # Many servers give one choice, whatever `n` is.
                check()
                choices += self._ask(prompt, tokens, temperature, samples - len(choices), seed=len(choices))
            answers.append([_completion(text, scored, prompt, stop) for text, scored in choices[:samples]])
        return answers

    def choose(self, prompt: Prompt, options: Sequence[str], check: Check = never) -> str:
        tokens = max(map(len, options)) // _CHARACTERS_A_TOKEN + 8
        return self.complete([prompt], tokens=tokens, stop="\n", check=check)[0][0].text

    def agreement(self, prompts: Sequence[Prompt], check: Check = never) -> list[float]:
        """Without log-probabilities, the answer's own word counts: 1 for yes, 0 for no, and a half for any other."""
        chances = []
        for prompt in prompts:
            check()
            text, scored = self._ask(prompt, 2, 0.0, 1, seed=0)[0]
            options = (scored[0].get("top_logprobs") if scored else None) or [{"token": text, "logprob": 0.0}]
            yes, no = (
                sum(math.exp(o["logprob"]) for o in options if re.match(rf"\W*{word}\b", o["token"], re.IGNORECASE))
                for word in ("yes", "no")
            )
            chances.append(yes / (yes + no) if yes + no else 0.5)
        return chances

    def _ask(
        self, prompt: Prompt, tokens: int, temperature: float, count: int, *, seed: int
    ) -> list[tuple[str, list[Any]]]:
        """Each choice's text and scored tokens. A server that refuses the optional fields is not sent them again."""
        messages = [{"role": "user", "content": _text(prompt)}]
        body = {"model": self.name, "messages": messages, "max_tokens": tokens, "temperature": temperature}
        extras = {"n": count, "logprobs": True, "top_logprobs": 5} if self._extras else {}
        response = self._post(body | {"seed": seed} | extras)
        if response.status in _REFUSED and extras:
            response = self._post(body | {"seed": seed})
            self._extras = response.status != 200
        if response.status != 200:
            said = " ".join(response.data.decode(errors="replace").split())[:160]
            raise KitchenError(f"the language model's server answered {response.status}: {said}")
        try:
            first, *others = response.json()["choices"]
            return [
                (choice["message"].get("content") or "", (choice.get("logprobs") or {}).get("content") or [])
                for choice in (first, *others)
            ]
        except (ValueError, KeyError, TypeError, AttributeError):
            raise KitchenError("the language model's server did not answer with a chat completion") from None

    def _post(self, body: dict[str, Any]) -> urllib3.BaseHTTPResponse:
        try:
            return self._pool.request("POST", self._url, json=body, redirect=False)
        except urllib3.exceptions.HTTPError as error:
            cause = one_line(getattr(error, "reason", None) or error)
            raise KitchenError(f"the language model's server did not answer: {cause}") from None


def _text(prompt: Prompt) -> str:
    """A chat API cannot be handed the start of its answer, so it is asked to go on from there."""
    if not prompt.start:
        return prompt.request
    return f"{prompt.request}\n\nReply with only the words that come next in this text:\n{prompt.start}".lstrip()


def _completion(text: str, scored: list[Any], prompt: Prompt, stop: str) -> Completion:
    """The answer up to its first stop, without the prompt's last line if the model repeated it."""
    whole = text
    text = text.strip().removeprefix(prompt.start.rpartition("\n")[2].strip()).strip()
    text = text[: min((text.index(mark) for mark in stop if mark in text), default=len(text))]
    end, position, scores = whole.find(text) + len(text), 0, []
    for token in scored:
        if position <= end:
            scores.append(token["logprob"])
        position += len(token["token"])
    return Completion(text.strip(), fmean(scores) if scores else None)
