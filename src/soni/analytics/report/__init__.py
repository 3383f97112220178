"""`soni report`: the log as one HTML page."""
