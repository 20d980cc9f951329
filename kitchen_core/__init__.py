"""What the nodes share: recipes and the cookbook, meals, the store, and model loading."""

import os

__version__ = "0.5.0"

# Set before any library that reads them is imported.
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("TRANSFORMERS_VERBOSITY", "error")
# OpenMP's threads otherwise spin while they wait for each other, which beside a busy camera is many times slower.
os.environ.setdefault("OMP_WAIT_POLICY", "PASSIVE")
