"""The metrics, each declared once. JSON, CSV, thresholds and the report all derive from these."""

from dataclasses import dataclass

STAGES = ("perception", "planner", "feedback")
OVERLAPS = (10, 25, 50)


@dataclass(frozen=True)
class Metric:
    """It is read off a tally: one sum `over` another, a `quantile` of samples, or else a plain sum."""

    name: str
    group: str
    title: str
    unit: str
    of: str
    over: str = ""
    quantile: float = 0.0

    @property
    def is_count(self) -> bool:
        return not self.over and not self.quantile


METRICS = (
    Metric("frame_accuracy", "Recognition", "Frame accuracy", "%", "frames_right", over="frames"),
    Metric("edit_score", "Recognition", "Edit score", "%", "edit", over="meals_recognised"),
    *(Metric(f"f1_{k}", "Recognition", f"F1@{k}", "%", f"hits_{k}", over="mean_segments") for k in OVERLAPS),
    Metric("delay", "Recognition", "Delay, median", "s", "delay", quantile=0.5),
    Metric("false_per_hour", "Recognition", "False actions", "an hour", "false_actions", over="hours_recognised"),
    Metric("top_1", "Prediction", "Top-1", "%", "top_1", over="steps"),
    Metric("top_3", "Prediction", "Top-3", "%", "top_3", over="steps"),
    Metric("steps", "Prediction", "Steps to predict", "", "steps"),
    Metric("needless_per_hour", "Cues", "Needless cues", "an hour", "needless", over="hours"),
    Metric("cues_per_hour", "Cues", "Unasked cues", "an hour", "unasked", over="hours"),
    Metric("mistakes_caught", "Cues", "Mistakes caught", "%", "caught", over="mistakes"),
    Metric("time_to_help", "Cues", "Time to help, median", "s", "time_to_help", quantile=0.5),
    Metric("mistakes", "Cues", "Mistakes", "", "mistakes"),
    *(
        Metric(f"{stage}_ms{suffix}", "Latency", f"{stage.title()}, {title}", "ms", stage, quantile=quantile)
        for stage in STAGES
        for suffix, title, quantile in (("", "median", 0.5), ("_p95", "p95", 0.95))
    ),
)
