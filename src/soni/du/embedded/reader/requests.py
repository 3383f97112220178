"""Which flows and FAQs a message asks for. The router proposes, and the network looks at each proposal in turn."""

import math
from dataclasses import dataclass

from soni.du.embedded.network.labels import Move
from soni.du.embedded.network.network import Marks, Part
from soni.du.embedded.reader.message import Message, Target
from soni.du.embedded.routing import Routing
from soni.du.models import Ambiguity
from soni.values.base import Choice

_MOST_PARTS, _MOST_GUESSES = 4, 3
_LEAST_LEAD = 0.3


@dataclass(frozen=True)
class Request:
    target: Target
    probability: float
    #: The part that asks for it, where the message has several.
    part: Part | None = None
    #: Whether the router, too, finds it about the likeliest for those words.
    leads: bool = True


def asking_parts(message: Message) -> list[Part]:
    return [part for part in message.marks.parts if part.move in (Move.DO, Move.ASK)][:_MOST_PARTS]


def find_requests(message: Message) -> list[Request]:
    """Likeliest first. Each further look costs a pass, so it is taken only while there is something to settle."""
    whole, parts, thresholds = message.routing, asking_parts(message), message.thresholds
    guesses = [(guess.kind, guess.name) for guess in whole.guesses]
    if not guesses:
        return []
    if whole.exact and whole.guesses[0].probability >= thresholds.settled:
        return [Request(guesses[0], whole.guesses[0].probability)]
    if message.is_well_taught and not (message.busy or message.offered):
        return _by_the_router(message, parts)
    if len(parts) < 2 and not message.offered and whole.ambiguity is not Ambiguity.AMBIGUOUS:
        first = _weighed(message, guesses[0], {})
        if first.probability >= thresholds.settled:
            return [first]
    routed = {part: message.route(part.start, part.end) for part in parts} if len(message.marks.parts) > 1 else {}
    targets = [*guesses[:1], *message.offered]
    for routing in routed.values() or [whole]:
        likely = [guess for guess in routing.guesses[1:2] if guess.probability >= thresholds.hint * (1 - routing.none)]
        targets += [(guess.kind, guess.name) for guess in (*routing.guesses[:1], *likely)]
    requests = [_weighed(message, target, routed) for target in dict.fromkeys(targets)]
    is_open = not (message.busy or message.offered) and message.marks.made(Move.DO, Move.ASK) >= thresholds.hint / 2
    if is_open and max(each.probability for each in requests) < thresholds.clear:
        # An FAQ on a flow's subject often hides the flow, and the reverse.
        others = (*whole.guesses[:_MOST_GUESSES], *(g for r in (whole, *routed.values()) for g in (r.flow, r.faq) if g))
        further = dict.fromkeys(target for g in others if (target := (g.kind, g.name)) not in targets)
        requests += [_weighed(message, target, routed) for target in further]
    if message.offered and _refuses_the_menu(message):
        requests = [each for each in requests if each.target not in message.offered]
    if any(each.target in message.offered and each.probability >= thresholds.reading for each in requests):
        # An answer to a menu says little, and so sounds a little like any request.
        requests = [
            each for each in requests if each.target in message.offered or each.probability >= thresholds.settled
        ]
    return sorted(requests, key=lambda request: -request.probability)


def _refuses_the_menu(message: Message) -> bool:
    """What follows "none of those" picks none, however like one it sounds. A bare no may be of the first alone."""
    first, *others = message.marks.parts
    is_whole = len(message.options) == 1 or " " in message.text[first.start : first.end]
    return bool(others) and first.move is Move.NO and message.marks.made(Move.NO) >= 1 / 2 and is_whole


def _by_the_router(message: Message, parts: list[Part]) -> list[Request]:
    """The network only hears denials. The story behind a request often sounds like another, so two must be sure."""
    whole, thresholds = message.routing, message.thresholds
    if len(parts) > 1 and len(whole.guesses) > 1 and whole.guesses[0].probability < thresholds.certain:
        firsts = {part: message.route(part.start, part.end).guesses[:1] for part in parts}
        sure = {
            (g.kind, g.name): Request((g.kind, g.name), g.probability, part)
            for part in parts
            for g in firsts[part]
            if g.probability >= thresholds.settled
        }
        if len(sure) > 1:
            return sorted(sure.values(), key=lambda request: -request.probability)
    best = whole.guesses[0]
    marks = message.opening((best.kind, best.name))
    return [Request((best.kind, best.name), best.probability * (1 - _denial(marks)))]


def _denial(marks: Marks) -> float:
    """The probability that the message speaks of the scene's flow only to say that it is not wanted."""
    return marks.made(Move.NODO) * (1 - marks.wanted)


def _share(routing: Routing, target: Target) -> float:
    return next((guess.probability for guess in routing.guesses if (guess.kind, guess.name) == target), 0.0)


def _lead(routing: Routing, target: Target) -> float:
    """Its share, if the message asks for anything."""
    return _share(routing, target) / max(1 - routing.none, math.ulp(1))


def _weighed(message: Message, target: Target, routed: dict[Part, Routing]) -> Request:
    marks, whole = message.opening(target), message.routing
    part = max(routed, key=lambda part: _share(routed[part], target), default=None)
    own = routed[part] if part else whole
    if len(routed) == 1 and _share(whole, target) > _share(own, target):
        own = whole  # The remarks beside a single request may say what it is about.
    features = {
        "part": _share(own, target),
        "whole": _share(whole, target),
        "lead": _lead(own, target),
        "wanted": marks.wanted,
        "denied": _denial(marks),
        "asks": max(message.marks.made(Move.ASK), message.marks.made(Move.DO) / (2 if target[0] == "faq" else 1)),
        "either": max(_share(own, target) * (1 - _denial(marks)), marks.wanted),
        "faq": target[0] == "faq",
    }
    if target in message.offered:
        # The menu narrows the field, so a guess that is weak among all flows can be sure among those on it.
        among = own if part else message.routing_in_context or own
        leads = {other: _lead(among, other) for other in message.offered}
        odds = {other: (leads[other] + message.thresholds.hint) * message.opening(other).wanted for other in leads}
        others = (guess.probability for guess in own.guesses if (guess.kind, guess.name) not in leads)
        named = message.pick(message.text, [Choice(option.label, None) for option in message.options], positions=False)
        features = {
            "lead": odds[target] / max(sum(odds.values()), math.ulp(1)),
            "elsewhere": max(others, default=0),
            "asks": marks.made(Move.DO, Move.ASK),
            "named": [(message.options[place].kind, message.options[place].value) for place in named] == [target],
            "wanted": marks.wanted,
            "against": marks.made(Move.NO, Move.NODO, Move.UNSURE, Move.CANCEL) * (1 - marks.made(Move.DO)),
        }
        return Request(target, message.judge("menu", target, features), part)
    # In a flow, most messages are answers, and many of those sound like some request.
    probability = message.judge("interruption" if message.busy and target[0] == "flow" else "request", target, features)
    if probability < message.thresholds.clear:  # The network outweighs the router, and so would outweigh the model.
        doubt = message.doubts.get(target, 1)
        probability *= doubt / (1 - probability + probability * doubt)
    return Request(target, probability, part, _lead(own, target) >= _LEAST_LEAD)


def separate(message: Message, requests: list[Request]) -> list[Request]:
    """The likeliest request of each part that is likely enough, in the message's order."""
    likely = [request for request in requests if request.probability >= message.thresholds.further and request.leads]
    best = {request.part: request for request in reversed(likely)}
    parted = [request for request in best.values() if request.part]
    if len(parted) > 1:  # In a list of requests, the network may miss a cut at a comma.
        parted += [r for r in likely if r not in parted and r.part and ", " in message.text[r.part.start : r.part.end]]
    return sorted(parted, key=lambda request: request.part.start if request.part else 0) or list(best.values())
