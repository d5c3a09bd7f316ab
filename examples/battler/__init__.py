"""A card battler. Only `art`, `sprites`, `view` and `app` know about pygame."""
