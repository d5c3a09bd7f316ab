"""What can move: values as coordinates, and the way back. Nothing here knows about time."""
