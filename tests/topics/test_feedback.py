"""Feedback as a process, over DDS."""

import numpy as np
import pytest

from feedback_node.parameters import FeedbackParameters
from feedback_node.sound.transcriber import Transcriber
from kitchen_core.meal import Meal
from kitchen_core.messages import Alert, Cue, CueText, FinishMeal, Heard


def test_a_meal_begun_by_voice_is_pressed_for_safety_across_a_kill(kitchen):
    kitchen.start("planner", feedback={"press_every": 1, "rate": 2})
    kitchen.publish(Heard("Let's make porridge."))
    kitchen.wait_for(Meal, lambda meal: meal.recipe.name == "porridge")
    kitchen.publish(Heard("Be quiet, please."))
    kitchen.wait_for(Meal, lambda meal: any(note.kind == "quiet" for note in meal.notes))
    kitchen.call(FinishMeal())
    kitchen.wait_for(Cue, lambda cue: cue.kind == "safety")
    kitchen.restart("feedback")
    assert kitchen.wait_for(Alert).action == "turn off stove"
    kitchen.publish(Heard("Yes, the hob is off."))
    kitchen.wait_for(Meal, lambda meal: [entry.status for entry in meal.done] == ["confirmed"])


def test_with_no_sound_device_it_says_so_once_and_the_topics_go_on(kitchen):
    absent = {"speak": True, "listen": True, "speaker": "no such device", "microphone": "no such device"}
    kitchen.start(planner={"recipe": "tea"}, feedback={**absent, "stall_after": 1})
    kitchen.wait_until(lambda: len(kitchen.received(CueText)) > 1, "two cues")
    assert kitchen.health["feedback"]["speaker"].level == "warn"
    assert [kitchen.log().count(words) for words in ("cues are not spoken", "nothing is listened to")] == [1, 1]


def test_a_cue_reaches_the_sound_card_as_speech(kitchen, tmp_path, monkeypatch):
    """ALSA's `file` device stands in for a card."""
    try:
        import sounddevice  # noqa: F401
    except OSError:
        pytest.skip("PortAudio is not installed")
    played = tmp_path / "played.raw"
    card = f'{{type file; file "|cat >> {played}"; format raw; slave.pcm {{type null}}}}'
    (tmp_path / "alsa.conf").write_text(
        f"pcm.default {{type plug; slave {{format FLOAT_LE; rate 16000; channels 1; pcm {card}}}}}"
    )
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(tmp_path / "alsa.conf"))
    kitchen.start(feedback={"speak": True})
    kitchen.publish(Heard("Set a timer for ten minutes."))
    kitchen.wait_until(lambda: played.exists() and played.stat().st_size > 4 * 16000 * 1.5, "sound")
    assert kitchen.stop("feedback") == 0
    assert "set a timer" in Transcriber(FeedbackParameters()).text(np.fromfile(played, np.float32)).lower()
