"""What every part shares: boundaries in time, copying, and what a part must have."""
