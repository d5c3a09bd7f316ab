"""A hero from a sheet in Aseprite's format, and a bird on an SVG route, in pygame-ce."""
