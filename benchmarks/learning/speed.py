"""Times `learn` on five minutes of 720p video at 30 Hz, start-up included, or one keyframe's caption.

The video is the given clips, enlarged and repeated. With five-second clips that makes as many shots as `learn` takes.
"""

import argparse
import itertools
import resource
import subprocess
import sys
import time
from fractions import Fraction
from pathlib import Path

import av

from kitchen_core.models import Model
from kitchen_tools.learning.options import CAPTIONER

SECONDS, RATE, WIDTH, HEIGHT = 300, 30, 1280, 720


def make_video(clips: list[Path], video: Path) -> None:
    frames = (frame for clip in itertools.cycle(clips) for frame in av.open(clip).decode(video=0))
    with av.open(video, "w") as container:
        stream = container.add_stream("libx264", RATE, {"preset": "ultrafast"}, width=WIDTH, height=HEIGHT)
        for number, frame in enumerate(itertools.islice(frames, SECONDS * RATE)):
            frame = frame.reformat(WIDTH, HEIGHT)
            frame.pts, frame.time_base, frame.pict_type = number, Fraction(1, RATE), 0
            container.mux(stream.encode(frame))
        container.mux(stream.encode())


def time_learn(video: Path) -> None:
    began = time.perf_counter()
    learn = ["learn", video, "--goal", "lunch", "-o", video.with_suffix(".yaml"), "--force"]
    subprocess.run([sys.executable, "-m", "kitchen_tools", *learn], check=True)
    memory = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1e6
    print(f"{time.perf_counter() - began:.0f} s, {memory:.1f} GB")


def time_caption(video: Path) -> None:
    """Ours, and the same model as transformers runs it by default: in tiles, and in float32."""
    import torch
    from transformers import AutoModelForImageTextToText, AutoProcessor

    from kitchen_tools.learning.script.captioner import Captioner

    frame, captioner = next(av.open(video).decode(video=0)), Captioner(CAPTIONER)
    folder = Model(CAPTIONER).folder()
    processor = AutoProcessor.from_pretrained(folder)
    model = AutoModelForImageTextToText.from_pretrained(folder, dtype=torch.float32)
    turn = [{"role": "user", "content": [{"type": "image"}, {"type": "text", "text": "What is the cook doing?"}]}]
    prompt = processor.apply_chat_template(turn, add_generation_prompt=True)
    began = time.perf_counter()
    captioner.caption("lunch", [frame.to_ndarray(format="rgb24")])
    between = time.perf_counter()
    model.generate(**processor(text=prompt, images=[frame.to_image()], return_tensors="pt"), max_new_tokens=18)
    ours, plain = between - began, time.perf_counter() - between
    print(f"{ours:.2f} s against {plain:.2f} s: {plain / ours:.0f} times faster")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("task", choices=["video", "learn", "caption"], help="`video` only makes the video")
    parser.add_argument("clips", type=Path, help="a folder of MP4 clips of cooking")
    parser.add_argument("video", type=Path, help="where the video is kept; it is made if it is not there")
    options = parser.parse_args()
    if not options.video.exists():
        make_video(sorted(options.clips.glob("*.mp4")), options.video)
    if options.task != "video":
        (time_learn if options.task == "learn" else time_caption)(options.video)


if __name__ == "__main__":
    main()
