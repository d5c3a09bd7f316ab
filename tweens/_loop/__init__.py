"""The reference frame loop: a ticker and a tree of views."""
