"""Camera frames to actions."""

import kitchen_core  # noqa: F401 - It turns ONNX Runtime's telemetry off, which must come before that library's import.
