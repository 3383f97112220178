"""Steps through flows, and keeps the promises about actions."""
