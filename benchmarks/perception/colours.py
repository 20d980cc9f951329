"""The same frames in each encoding, through decoding and the whole of perception's logic.

The frames are real video from CaptainCook4D (Peddi et al.): the clips, one after another.
"""

from egtea import cached_recognizer, options_parser

from kitchen_core.action_log import read_log
from kitchen_core.meal import Meal
from kitchen_core.messages import ActionEvent
from kitchen_core.recipe import Recipe, Step
from kitchen_tools.bag_writing import ENCODINGS
from kitchen_tools.bag_writing.encodings import image_message
from kitchen_tools.bag_writing.videos import film
from perception_node.frames import Frame
from perception_node.parameters import PerceptionParameters
from perception_node.perception import Perception


def main() -> None:
    parser = options_parser(__doc__)
    parser.add_argument("--clips", type=int, default=15, help="how many; each five have one of each action")
    options = parser.parse_args()
    recognizer, parameters = cached_recognizer(options), PerceptionParameters()
    (clips,) = read_log(options.data / "clips" / "clips.csv")
    clips_in_turn = sorted(clips.actions, key=lambda row: (str(row.file)[-5:], row.action))[: options.clips]
    recipe = Recipe(name="clips", steps=tuple(Step(action=name) for name in sorted({r.action for r in clips.actions})))
    rate = 1 / parameters.sample_period
    pictures = [(row.action, frame.read()) for row in clips_in_turn for _, frame in film(row.file, "egocentric", rate)]
    expected = None
    for encoding in ("rgb8", *(name for name in ENCODINGS if name != "rgb8")):
        perception, started = Perception(parameters, recognizer), []
        perception.handle(Meal(id="meal", recipe=recipe), 0.0)
        for number, (action, picture) in enumerate(pictures):
            frame = Frame.of("egocentric", image_message(picture, encoding))
            events = perception.handle(frame, number / rate)
            started += [(e.action, action) for e in events if isinstance(e, ActionEvent) and e.phase == "started"]
        expected = started if expected is None else expected
        right = sum(said == shown for said, shown in started)
        same = "the same as" if started == expected else "not the same as"
        print(f"{encoding}: {right} right and {len(started) - right} false in {len(clips_in_turn)} clips; {same} rgb8")


if __name__ == "__main__":
    main()
