"""What flows can call. Each kind of action is a `Toolset`."""
