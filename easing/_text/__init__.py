"""Curves as text: reading it, and writing CSS."""
