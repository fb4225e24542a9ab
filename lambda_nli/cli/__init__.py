"""The `lambda-nli` command: thin wrappers over the library."""
