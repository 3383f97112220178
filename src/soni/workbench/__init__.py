"""Tools for whoever writes an assistant: the starter, the schema, diagrams, the explorer and the inspector."""
