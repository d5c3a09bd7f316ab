"""Explaining a failure that has been found. Nothing here can change a verdict."""
