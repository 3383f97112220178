"""Writes a log's summary as one HTML page that needs no script and no network."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from statistics import median

from soni.analytics.evaluate.calibration import calibration_error, reliability
from soni.analytics.report.clusters import Group, group_by_meaning
from soni.analytics.report.diagram import reliability_diagram
from soni.analytics.report.markup import Markup, table, tag
from soni.analytics.report.questions import Cause, QuestionKey, Trouble
from soni.analytics.report.summary import FlowFigures, Summary
from soni.dm.state.turn import DecisionAction, Outcome

_MOST_PLACES, _MOST_GROUPS, _MOST_TEXTS, _LONGEST_TEXT = 20, 30, 20, 160
_USUAL_LEAVING = 0.1
_HEAD = Markup(
    '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
    """<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">"""
)
_REMEDIES: Mapping[Cause, str] = {
    "thresholds": "The reader was sure, and the thresholds still held it back. Run soni tune.",
    "unsure": "The reader was unsure. Add examples in these words; soni learn proposes some.",
    "refused_value": "The values were refused. Say the limits in the question, or widen the slot.",
    "out_of_scope": "People asked for something that the assistant does not do. Add a flow or an FAQ.",
    "no_answer": "The replies did not answer the question. Reword it, or offer what people ask for instead.",
    "sent_back": "The flow took the answers and went back to ask again. Unless that loop is meant, find out why.",
}


def render(summary: Summary) -> str:
    style = Markup(files("soni.analytics.report").joinpath("page.css").read_text("utf-8"))
    remedy = "a flow, an FAQ or more examples"
    unanswered = _grouped(summary.unanswered, "an article, or a heading in these words") if summary.unanswered else []
    body = tag(
        "main",
        tag("h1", "Soni report"),
        tag("p", f"{summary.first:%Y-%m-%d %H:%M} to {summary.last:%Y-%m-%d %H:%M %Z}", class_="note"),
        _totals(summary),
        *([_note(paused_note(summary))] if summary.paused else []),
        _section("stuck", "Where people get stuck", _stuck(summary)),
        *([_section("asked", "Questions that no FAQ answers", asked)] if (asked := _asked(summary)) else []),
        *([_section("unanswered", "Questions that no document answers", unanswered)] if unanswered else []),
        _section("flows", "Flows", _flows(summary.flows)),
        _section("reliability", "Does confidence mean what it says?", _reliability(summary)),
        _section("not-understood", "Messages that nobody understood", _grouped(summary.not_understood, remedy)),
    )
    head = tag("head", _HEAD, tag("title", "Soni report"), tag("style", style))
    return "<!doctype html>\n" + tag("html", head, tag("body", body), lang="en") + "\n"


def worst_places(summary: Summary) -> list[tuple[QuestionKey, Trouble]]:
    places = summary.trouble.items()
    troubled = [(place, t) for place, t in places if t.stuck or t.left > _USUAL_LEAVING * t.visits]
    return sorted(troubled, key=lambda item: -(item[1].stuck + 2 * item[1].escalated + item[1].left))[:_MOST_PLACES]


def paused_note(summary: Summary) -> str:
    return f"Messages left out, because a person had the conversation: {summary.paused:,}."


def describe(place: QuestionKey) -> str:
    if place.flow is None:
        return "The opening request"
    return f"{place.flow}: the question for {place.slot}" if place.slot else f"{place.flow}: the confirmation"


def _section(name: str, title: str, parts: Iterable[Markup]) -> Markup:
    return tag("section", tag("h2", title), *parts, id=name)


def _totals(summary: Summary) -> Markup:
    messages, runs = summary.decisions.total(), sum(flow.outcomes.total() for flow in summary.flows.values())
    completed = sum(flow.outcomes[Outcome.COMPLETED] for flow in summary.flows.values())
    figures = {
        "conversations": f"{summary.conversations:,}",
        "messages": f"{messages:,}",
        "of flows completed": _share(completed, runs),
        "of messages not acted on": _share(messages - summary.decisions[DecisionAction.EXECUTE], messages),
        "of conversations escalated": _share(summary.escalated, summary.conversations),
    }
    return tag("div", *(tag("div", tag("b", value), name) for name, value in figures.items()), class_="totals")


def _flows(flows: Mapping[str, FlowFigures]) -> list[Markup]:
    rows = []
    for name, figures in sorted(flows.items(), key=lambda item: (-item[1].outcomes.total(), item[0])):
        outcomes, runs = figures.outcomes, figures.outcomes.total()
        counts = [outcomes[outcome] for outcome in (Outcome.ESCALATED, Outcome.CANCELLED, Outcome.FAILED)]
        others = (_share(count, runs) for count in (*counts, outcomes[None] + outcomes[Outcome.EXPIRED]))
        turns = f"{median(figures.turns):g}" if figures.turns else "–"
        rows.append([name, f"{runs:,}", _share(outcomes[Outcome.COMPLETED], runs), turns, *others])
    head = ["Flow", "Runs", "Completed", "Median turns to complete", "Escalated", "Cancelled", "Failed", "Left open"]
    return [table(head, rows) if rows else _note("No flow was started.")]


def _stuck(summary: Summary) -> list[Markup]:
    places = [_place(place, trouble) for place, trouble in worst_places(summary)]
    explanation = (
        "A visit is stuck if a reply got nowhere, or the flow went back after it. "
        "To leave is to cancel, or to write no more. The worst come first."
    )
    return [_note(explanation), *places] if places else [_note("Nobody got stuck.")]


def _place(place: QuestionKey, trouble: Trouble) -> Markup:
    parts = [tag("h3", describe(place))]
    parts += [tag("p", _quote(text), class_="note") for text, _ in trouble.questions.most_common(1)]
    stuck = f"{trouble.stuck:,} of {trouble.visits:,} visits stuck ({_share(trouble.stuck, trouble.visits)}), "
    escalated = tag("span", f"{trouble.escalated:,} escalated", class_="bad" if trouble.escalated else "")
    confidence = "" if trouble.confidence is None else f" Median confidence when stuck: {trouble.confidence:.2f}."
    parts.append(tag("p", stuck, escalated, f", {trouble.left:,} left.", confidence))
    parts += [tag("p", tag("b", _REMEDIES[cause])) for cause, _ in trouble.causes.most_common(1)]
    if trouble.replies:
        parts.append(_texts(trouble.replies.most_common(4)))
    return tag("article", *parts)


def _asked(summary: Summary) -> list[Markup]:
    places = sorted(summary.trouble.items(), key=lambda item: -item[1].asked.total())[:_MOST_PLACES]
    return [
        tag("article", tag("h3", describe(place)), _texts(trouble.asked.most_common()))
        for place, trouble in places
        if trouble.asked
    ]


def _reliability(summary: Summary) -> list[Markup]:
    bands = reliability(summary.judged)
    if not bands:
        return [_note("No request has an outcome yet. One gets it from a picked option or an answered confirmation.")]
    rows = ([f"{b.low:.1f} to {b.high:.1f}", f"{b.count:,}", f"{b.confidence:.0%}", f"{b.accuracy:.0%}"] for b in bands)
    figures = table(["Confidence", "Requests", "Expected right", "Were right"], rows)
    explanation = (
        f"Whether a request was taken for the right flow, for the {len(summary.judged):,} that users settled; "
        f"{summary.unjudged:,} more have no outcome. Points above the dashed line mean needless questions, and points "
        f"below it wrong starts. Bars are 95% intervals. Calibration error: {calibration_error(bands):.3f}."
    )
    return [_note(explanation), tag("div", reliability_diagram(bands), figures, class_="pair")]


def _grouped(messages: Counter[str], remedy: str) -> list[Markup]:
    groups, total = group_by_meaning(messages), messages.total()
    if not groups:
        return [_note("There were none.")]
    shown = [group for group in groups if group.count > 1][:_MOST_GROUPS]
    rest = [text for group in groups[len(shown) :] for text in group.texts]
    parts = [_note(f"{total:,} in all, grouped by meaning. A large group needs {remedy}.")]
    parts += map(_group, shown)
    if rest:
        others = total - sum(group.count for group in shown)
        parts.append(tag("details", tag("summary", tag("b", f"{others:,}"), " on other subjects"), _texts(rest)))
    return parts


def _group(group: Group) -> Markup:
    heading = tag("summary", tag("b", f"{group.count:,}"), " like ", _quote(group.texts[0][0]))
    return tag("details", heading, _texts(group.texts))


def _texts(texts: Sequence[tuple[str, int]]) -> Markup:
    items = [tag("li", _quote(text), f" × {count:,}" if count > 1 else "") for text, count in texts[:_MOST_TEXTS]]
    more = [tag("li", f"and {len(texts) - _MOST_TEXTS:,} more", class_="note")] if len(texts) > _MOST_TEXTS else []
    return tag("ul", *items, *more)


def _quote(text: str) -> Markup:
    return tag("q", text if len(text) <= _LONGEST_TEXT else f"{text[:_LONGEST_TEXT]}…")


def _note(text: str) -> Markup:
    return tag("p", text, class_="note")


def _share(count: int, total: int) -> str:
    return f"{count / total:.0%}" if total else "–"
