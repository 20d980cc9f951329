"""A zero-shot four-step plan on COIN: the default and `vidassist`, against VidAssist's loop written plainly.

The plain loop has our prompts and value functions, K=10 and a beam of 3. It calls `generate` once for each partial
plan, for all K samples, and runs the model once for each proposal's assessment. Every dish is new to every method, and
loading the models is not counted.
"""

import argparse
import os
import tempfile
import time
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from transformers import AutoModelForCausalLM

from kitchen_core.models import Model
from kitchen_tools.evaluation.planner.corpus import read_corpus
from kitchen_tools.evaluation.planner.protocols import planning_cases
from planner_node.methods import Methods
from planner_node.parameters import PlannerParameters
from planner_node.query import Query
from planner_node.vidassist import prompts
from planner_node.vidassist.search import STOP, TEMPERATURE, TOKENS
from planner_node.vidassist.values import WEIGHTS, Values


class PlainLoop:
    def __init__(self, methods: Methods, parameters: PlannerParameters) -> None:
        self._ours, self._sentences, self._parameters = methods.model(), methods.sentences(), parameters
        self._tokenizer = self._ours.tokenizer
        folder = Model(parameters.language_model).folder()
        self._network = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)

    @torch.inference_mode()
    def plan(self, query: Query) -> tuple[str, ...]:
        beam: list[tuple[str, ...]] = [()]
        for _ in range(query.horizon):
            scored = {}
            for plan in beam:
                for text, likelihood in self._propose(query, plan):
                    likeness = self._sentences.embed(query.actions) @ self._sentences.embed([text])[0]
                    longer = (*plan, query.actions[likeness.argmax()])
                    total = Values(likelihood, likeness.max(), self._assess(query, longer)).total(WEIGHTS)
                    scored[longer] = max(total, scored.get(longer, -np.inf))
            beam = sorted(scored, key=scored.get, reverse=True)[: self._parameters.beam]
        return beam[0]

    def _propose(self, query: Query, plan: tuple[str, ...]) -> list[tuple[str, float]]:
        start = torch.tensor([self._ours.encode(prompts.proposal(self._ours, query, plan))])
        made = self._network.generate(
            start,
            attention_mask=torch.ones_like(start),
            do_sample=True,
            temperature=TEMPERATURE,
            top_p=0.9,
            max_new_tokens=TOKENS,
            num_return_sequences=self._parameters.proposals,
            stop_strings=list(STOP),
            tokenizer=self._tokenizer,
            output_logits=True,
            return_dict_in_generate=True,
        )
        tokens = made.sequences[:, start.shape[1] :]
        scores = torch.stack(made.logits, 1).log_softmax(-1).gather(2, tokens[..., None])[..., 0]
        real = tokens != self._tokenizer.pad_token_id
        texts = [text.strip(STOP + " ") for text in self._tokenizer.batch_decode(tokens, skip_special_tokens=True)]
        return list(zip(texts, ((scores * real).sum(1) / real.sum(1).clamp(min=1)).tolist(), strict=True))

    def _assess(self, query: Query, plan: tuple[str, ...]) -> float:
        tokens = torch.tensor([self._ours.encode(prompts.evaluation(self._ours, query, plan))])
        logits = self._network(tokens, logits_to_keep=1).logits[0, -1]
        return float(logits[self._tokenizer.convert_tokens_to_ids(["Yes", "No"])].softmax(0)[0])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("coin", type=Path)
    parser.add_argument("--plans", type=int, default=2)
    options, parameters = parser.parse_args(), PlannerParameters(device="cpu")
    every = planning_cases(read_corpus(options.coin), 0, horizons=[4], examples=0, both_ends=False, strict=True)
    cases = list(islice({case.query.goal: case for case in every}.values(), options.plans))
    methods = Methods(parameters)
    plain = PlainLoop(methods, parameters)
    ways = {
        "default": lambda query: methods.answer(query, "default").plan,
        "vidassist": lambda query: methods.answer(query, "vidassist").plan,
        "plain loop": plain.plan,
    }
    torch.manual_seed(0)
    with tempfile.TemporaryDirectory() as empty:
        os.environ["XDG_CACHE_HOME"] = empty  # No reading of a dish is left from an earlier run.
        methods.answer(Query(goal="warm up", actions=("begin", "end"), horizon=1))
        seconds = {}
        for name, plan in ways.items():
            began = time.perf_counter()
            right = np.array([np.equal(plan(case.query), case.truth) for case in cases])
            seconds[name] = (time.perf_counter() - began) / len(cases)
            print(f"{name}: {seconds[name]:.2f} s a plan; {right.sum()} of {right.size} steps right", flush=True)
    for name in ("default", "vidassist"):
        print(f"{name} is {seconds['plain loop'] / seconds[name]:.1f} times as fast as the plain loop")


if __name__ == "__main__":
    main()
