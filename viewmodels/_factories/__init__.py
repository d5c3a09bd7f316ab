"""The ready-made view models. They use only public names, so that a user can copy one."""
