"""Many parts advanced as one, up to the ticker that runs a whole frame."""
