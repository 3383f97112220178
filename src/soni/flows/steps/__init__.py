"""The steps of a flow. A new step is one module here with one subclass of `Step`."""
