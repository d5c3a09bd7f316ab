"""Classes written without the library, as users write them, for the kit to judge."""
