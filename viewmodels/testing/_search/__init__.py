"""Writing runs, finding the earliest law that they break, and shrinking that failure."""
