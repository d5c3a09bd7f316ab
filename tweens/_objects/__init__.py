"""How objects are compared, copied and printed."""
