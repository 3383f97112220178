"""For scripts/pack_data.py: functions from a clone to the names and contents of the files that are made of it."""
