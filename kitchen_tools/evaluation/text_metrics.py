"""MultiScript's metrics, each from its usual library. All are percentages, one for each text."""

import logging
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kitchen_core.errors import KitchenError
from kitchen_core.models import Model, torch_device
from kitchen_core.sentences import Sentences

SIMILARITY = "SBert"
BERT_MODEL = "FacebookAI/roberta-base"
_BERT_LAYER = 10  # The bert-score library's choice for this model.

Scores = dict[str, NDArray[np.float64]]


class _NoWordNet:
    """Leaves METEOR with its exact and stem matches."""

    def synsets(self, word: str) -> list[Any]:
        return []


class TextMetrics:
    """`notes` says where the metrics differ from the paper's."""

    def __init__(self, sentences: Sentences, device: str = "auto") -> None:
        try:
            from bert_score import BERTScorer
            from nltk.corpus import wordnet
            from rouge_score.rouge_scorer import RougeScorer
        except ImportError as error:
            raise KitchenError(f"{error.name} is missing: pip install 'kitchen-assistant[metrics]'") from None
        logging.getLogger("absl").setLevel(logging.WARNING)
        self._sentences = sentences
        self._rouge = RougeScorer(["rougeL"])
        folder = str(Model(BERT_MODEL).folder())
        self._bert = BERTScorer(model_type=folder, num_layers=_BERT_LAYER, device=str(torch_device(device)))
        self.notes = [
            f"BERTScore uses {BERT_MODEL}, and SBert the planner's sentence model. The paper names neither.",
            "BLEU is NLTK's, for each text with smoothing. METEOR is NLTK's, not the Java tool that the paper cites.",
        ]
        try:
            wordnet.ensure_loaded()
            self._wordnet = wordnet
        except LookupError:
            self._wordnet = _NoWordNet()
            self.notes.append(
                "METEOR matched no synonyms: NLTK's WordNet is absent (python -m nltk.downloader wordnet)."
            )

    def score(self, written: Sequence[str], true: Sequence[str]) -> Scores:
        from nltk.tokenize import RegexpTokenizer
        from nltk.translate.bleu_score import SmoothingFunction, sentence_bleu
        from nltk.translate.meteor_score import meteor_score

        split, smooth = RegexpTokenizer(r"\w+").tokenize, SmoothingFunction().method1
        pairs = [(split(one.lower()), split(other.lower())) for one, other in zip(written, true, strict=True)]
        scores: dict[str, Any] = {
            f"BLEU-{n}": [sentence_bleu([b], a, (1 / n,) * n, smooth) for a, b in pairs] for n in range(1, 5)
        }
        scores["METEOR"] = [meteor_score([b], a, wordnet=self._wordnet) for a, b in pairs]
        scores["ROUGE-L"] = [self._rouge.score(b, a)["rougeL"].fmeasure for a, b in zip(written, true, strict=True)]
        scores["BERTScore"] = self._bert.score([text or "." for text in written], list(true))[2].tolist()
        scores[SIMILARITY] = (self._sentences.embed(written) * self._sentences.embed(true)).sum(axis=1)
        return {name: 100 * np.array(values, dtype=float) for name, values in scores.items()}
