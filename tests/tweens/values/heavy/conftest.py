"""Kivy must not read pytest's arguments, take over logging or write to the home folder."""

import os

for name in ("KIVY_NO_ARGS", "KIVY_NO_CONFIG", "KIVY_NO_CONSOLELOG", "KIVY_NO_FILELOG"):
    os.environ[name] = "1"
os.environ["KIVY_LOG_MODE"] = "PYTHON"
