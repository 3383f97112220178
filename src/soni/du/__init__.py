"""Understanding: from a message to an `NLUOutput`."""

import os

# Both libraries report on their use by default, and read these when they are first imported.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
os.environ.setdefault("HF_HUB_DISABLE_TELEMETRY", "1")
