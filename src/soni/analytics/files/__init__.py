"""The files that authors bring: labelled messages, and the flow files that get edited."""
