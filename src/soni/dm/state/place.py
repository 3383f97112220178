"""Where in its flows a run stands."""

from dataclasses import dataclass


@dataclass
class Place:
    flow: str
    #: A step's number, or an `Ending`.
    step: int = 0


def step_name(path: list[Place]) -> str:
    """Names the last step apart from the same step reached through another `call`."""
    return "/".join(f"{place.flow}:{place.step}" for place in path)
