"""Draws a reliability diagram: how often the guesses in each tenth of confidence were right."""

from collections import defaultdict
from html import escape
from statistics import mean

SIDE, LEFT, TOP, PITCH = 170, 54, 34, 200
FEWEST = 10


def reliability(sets: dict[str, list[tuple[float, bool]]]) -> str:
    width, height = LEFT + PITCH * len(sets) - 10, TOP + SIDE + 70
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img" '
        'font-family="sans-serif" font-size="12" text-anchor="middle" fill="#333">',
        "<title>Confidence against the share of right guesses</title>",
        f'<rect width="{width}" height="{height}" fill="white"/>',
        f'<text transform="translate(16 {TOP + SIDE / 2}) rotate(-90)">share right</text>',
        *(f'<text x="{LEFT - 8}" y="{_y(n) + TOP + 4:.0f}" text-anchor="end">{n:g}</text>' for n in (0, 0.5, 1)),
        f'<text x="{width / 2}" y="{height - 10}" fill="#666">A dot is a tenth of the confidence range with at least '
        f"{FEWEST} messages; a larger dot has more. On the dashed line, confidence is exact.</text>",
    ]
    for number, (title, guesses) in enumerate(sets.items()):
        parts += [f'<g transform="translate({LEFT + PITCH * number} {TOP})">', *_panel(title, guesses), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _panel(title: str, guesses: list[tuple[float, bool]]) -> list[str]:
    bins = defaultdict(list)
    for confidence, right in guesses:
        bins[min(int(confidence * 10), 9)].append((confidence, right))
    dots = [
        (mean(c for c, _ in held) * SIDE, _y(mean(right for _, right in held)), len(held) / len(guesses))
        for _, held in sorted(bins.items())
        if len(held) >= FEWEST
    ]
    return [
        f'<text x="{SIDE / 2}" y="-14" font-weight="bold">{escape(title)}</text>',
        f'<path d="M0 0H{SIDE}V{SIDE}H0Z M{SIDE / 2} 0V{SIDE} M0 {SIDE / 2}H{SIDE}" fill="none" stroke="#ddd"/>',
        f'<path d="M0 {SIDE}L{SIDE} 0" stroke="#888" stroke-dasharray="4 3"/>',
        *(f'<text x="{n * SIDE}" y="{SIDE + 16}">{n:g}</text>' for n in (0, 0.5, 1)),
        f'<text x="{SIDE / 2}" y="{SIDE + 33}">confidence</text>',
        f'<polyline points="{" ".join(f"{x:.1f},{y:.1f}" for x, y, _ in dots)}" fill="none" stroke="#1f6fb2"/>',
        *(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{1.5 + 7 * n**0.5:.1f}" fill="#1f6fb2"/>' for x, y, n in dots),
    ]


def _y(share: float) -> float:
    return (1 - share) * SIDE
