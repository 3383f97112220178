"""What the assistant says that no step wrote."""
