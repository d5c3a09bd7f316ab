"""Driving a subject and reading its fields, for the testing kit, the recorder and the inspector."""
