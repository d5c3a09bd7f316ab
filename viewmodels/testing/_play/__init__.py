"""Playing a run on new subjects, and reading them. All the rest of the kit builds on this."""
