"""The laws. Each takes a trial, and yields the ways in which its script breaks that law."""
