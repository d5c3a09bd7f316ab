"""Immutable functions of time. Nothing here has state."""
