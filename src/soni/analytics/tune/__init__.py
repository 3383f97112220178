"""`soni tune`: thresholds that keep wrong starts under a limit."""
