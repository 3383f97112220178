"""The slot types. `soni.values.registry` finds every named `SlotType` in the modules of this package."""
