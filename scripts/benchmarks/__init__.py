"""The rows of scripts/benchmark.py. Each is a function from a `Run` to its figures."""
