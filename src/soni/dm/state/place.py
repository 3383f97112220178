"""Where in its flows a run stands."""

from dataclasses import dataclass


@dataclass
class Place:
    flow: str
    #: A step's number, or an `Ending`.
    step: int = 0


def step_name(path: list[Place]) -> str:
    """Names the last step apart from the same step reached through another `call`.

    A flow that calls itself is in a loop, so every round has the first one's name, and one yes covers one round.
    """
    direct: list[Place] = []
    for place in path:
        flows = [earlier.flow for earlier in direct]
        direct[flows.index(place.flow) if place.flow in flows else len(flows) :] = [place]
    return "/".join(f"{place.flow}:{place.step}" for place in direct)
