"""From YAML files to checked, frozen models."""
