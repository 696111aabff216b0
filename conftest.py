"""The environment of every test, and the fixtures that tests share."""

import os

# onnxruntime uploads telemetry from the moment it is imported.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"
