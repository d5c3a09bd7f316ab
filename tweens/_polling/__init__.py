"""Telling what a source has done since it was last read."""
