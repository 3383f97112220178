"""`soni learn` and `soni export`: examples and data sets from the log."""
