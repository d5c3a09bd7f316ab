"""Playing anything with `update`, and noting what it shows."""
