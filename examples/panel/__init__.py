"""A list, a scroller, a bottom sheet and a button. Only `painting` and `window` import Qt."""
