"""The step extractor's second half: a vision-language model says what each keyframe shows."""

from collections.abc import Sequence

import torch
from PIL import Image
from tqdm import tqdm
from transformers import AutoModelForImageTextToText, AutoProcessor
from transformers.utils.logging import disable_progress_bar

from kitchen_core.errors import KitchenError, one_line
from kitchen_core.models import Model, fast_precision, torch_device
from kitchen_tools.learning.wording import verb_of
from perception_node.frames import Picture

_QUESTION = (
    "This is one step of a recipe for {goal}. "
    "What is the cook doing, and with which food? Answer in one short sentence."
)
_START = " The cook is"
_VAGUE = (" making", " preparing", " holding", " using", " doing", " wearing", " standing")
_AT_ONCE = 4


class Captioner:
    def __init__(self, name: str, device: str = "auto") -> None:
        folder, where = Model(name).folder(), torch_device(device)
        disable_progress_bar()
        try:
            # By default SmolVLM cuts a picture into up to 17 tiles, each as costly as the whole.
            self._processor = AutoProcessor.from_pretrained(
                folder, do_image_splitting=False, size={"longest_edge": 512}
            )
            self._model = AutoModelForImageTextToText.from_pretrained(folder, dtype=fast_precision(where)).to(where)
        except (OSError, ValueError) as error:
            raise KitchenError(f"{name!r} is not a vision-language model: {one_line(error)[:160]}") from None

    def caption(self, goal: str, pictures: Sequence[Picture]) -> list[str]:
        """What is done in each picture, as a command where the verb is known: "chop the mushrooms"."""
        captions: list[str] = []
        with tqdm(desc="Captioning", total=len(pictures), unit=" keyframes", disable=None, leave=False) as bar:
            for first in range(0, len(pictures), _AT_ONCE):
                captions += map(_as_command, self._describe(goal, pictures[first : first + _AT_ONCE]))
                bar.update(len(captions) - bar.n)
        return captions

    @torch.inference_mode()
    def _describe(self, goal: str, pictures: Sequence[Picture]) -> list[str]:
        question = [{"type": "image"}, {"type": "text", "text": _QUESTION.format(goal=goal.replace("<", " ")[:200])}]
        prompt = self._processor.apply_chat_template(
            [{"role": "user", "content": question}], add_generation_prompt=True
        )
        images = [[Image.fromarray(picture)] for picture in pictures]
        inputs = self._processor(text=[prompt + _START] * len(images), images=images, return_tensors="pt")
        written = self._model.generate(
            **inputs.to(self._model.device, dtype=self._model.dtype),
            max_new_tokens=18,
            do_sample=False,
            bad_words_ids=self._processor.tokenizer(list(_VAGUE), add_special_tokens=False).input_ids,
        )
        return list(self._processor.batch_decode(written[:, inputs.input_ids.shape[1] :], skip_special_tokens=True))


def _as_command(answer: str) -> str:
    first, _, rest = " ".join(answer.lower().partition(".")[0].split()).partition(" ")
    return f"{verb_of(first) or first} {rest}".strip()
