"""`Moves`: moving the attributes of objects that hold their own state."""
