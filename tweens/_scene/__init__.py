"""Parts, the trees that they form, and the loop that runs those."""
