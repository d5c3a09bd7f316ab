"""`record`, and the `Trace` that it gives."""
