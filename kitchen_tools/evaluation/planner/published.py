"""The papers' own figures, and where they cannot be compared with ours."""

_TRUE, _SEEN = "VidAssist, Llama-2-70B, true history", "VidAssist, Llama-2-70B, recognised history (not comparable)"
_ROWS = ("T=1", "T=3", "T=4", "both ends T=3", "both ends T=4")
_VIDASSIST = {
    ("COIN", True): {_TRUE: (65.96, 41.33, 25.69, 66.13, 38.19), _SEEN: (52.8, 21.8, 13.8, 29.20, 20.78)},
    ("COIN", False): {_SEEN: (44.5, 15.3, 6.1, 18.44, 9.07)},
    ("CrossTask", True): {_SEEN: (47.8, 12.0, 7.4, 28.85, 15.45)},
    ("CrossTask", False): {_SEEN: (38.7, 8.7, 4.6, 14.60, 9.89)},
}
_TECSON = {
    "aggregate LSTM": ((54.5, 75.1), (55.3, 75.4), (52.3, 74.1)),
    "mixture of experts": ((56.9, 82.1), (53.7, 76.8), (54.2, 76.6)),
    "LLM-IC, GPT-4o": ((53.9, 74.6), (83.6, 91.4), (86.1, 95.0)),
    "LLM-SC1, GPT-4o": ((64.2, 80.2), (76.0, 82.3), (79.9, 85.9)),
    "LLM-SC2, GPT-4o": ((64.1, 80.5), (77.0, 83.9), (82.4, 88.5)),
}

Published = dict[str, dict[str, dict[str, float]]]
"""By row, then method, then metric."""

PLANNING_NOTE = (
    "Published few-shot figures use 3 examples with a history and 10 with both ends. Those with recognised history "
    "were made from the videos and cannot be compared with ours, which use the true one. The paper states neither its "
    "banks nor how it counts a plan near a video's end."
)
NEXT_ACTION_NOTE = (
    "Published figures are for the paper's own salad data, which are not public. They cannot be compared with ours, "
    "and only show the trend."
)


def published_planning(corpus: str, *, few_shot: bool) -> Published:
    methods = _VIDASSIST.get((corpus, few_shot), {})
    return {row: {name: {"SR": rates[at]} for name, rates in methods.items()} for at, row in enumerate(_ROWS)}


def published_next_action() -> Published:
    return {
        f"meal {number}": {
            f"Tecson, {name} (other data)": dict(zip(("top-1", "top-3"), meals[at], strict=True))
            for name, meals in _TECSON.items()
        }
        for at, number in enumerate((1, 3, 5))
    }
