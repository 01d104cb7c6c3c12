"""Results as HTML for a notebook. It has no script, and every text in it is escaped here."""

from __future__ import annotations

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ._steps import Step

# A notebook keeps what it shows, and a large grid has hundreds of steps.
MOST_PICTURE_BYTES = 2_000_000
MOST_CELLS_NAMED = 6


def paragraph(text: str) -> str:
    return f'<p style="white-space:pre-line;max-width:42em;margin:.4em 0">{escape(text)}</p>'


def figure(svg: str, description: str, words: str) -> str:
    """A picture with `words`, which are HTML, beside it. As an image it survives a notebook's sanitiser."""
    source = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
    return (
        '<div style="display:flex;flex-wrap:wrap;gap:0 1.5em;align-items:flex-start;margin:.4em 0">'
        f'<img src="{source}" alt="{escape(description)}" style="max-width:min(100%,28em);height:auto">'
        f'<div style="flex:1 1 16em">{words}</div></div>'
    )


def step_figure(step: Step) -> str:
    return figure(step.svg(), step.name, f"<b>{escape(step.name)}</b>{paragraph(step.text)}")


def step_list(steps: Sequence[Step], are_open: bool) -> str:
    """A line for each step, which opens to show it. The key steps start open, and get pictures first."""
    shown, room = {}, MOST_PICTURE_BYTES
    for step in sorted(steps, key=lambda step: not step.key):
        words = paragraph(step.text)
        shown[step.number] = figure(step.svg(), step.name, words) if room > 0 else words
        room -= len(shown[step.number])
    return "".join(
        f"<details{' open' * (are_open or step.key)}>"
        f'<summary style="cursor:pointer;display:list-item">{step.number}. <b>{escape(step.name)}</b> '
        f"{_cells(step)}</summary>{shown[step.number]}</details>"
        for step in steps
    )


def _cells(step: Step) -> str:
    # Without the digits, for which the words may have letters or colours.
    cells = list(dict.fromkeys(cell for cell, _ in step.placements or step.eliminations))
    return ", ".join(cells[:MOST_CELLS_NAMED] + ["…"] * (len(cells) > MOST_CELLS_NAMED))


def table(headings: Iterable[str], rows: Iterable[Iterable[object]]) -> str:
    def line(tag: str, cells: Iterable[object]) -> str:
        texts = ("" if cell is None else escape(str(cell)) for cell in cells)
        return "<tr>" + "".join(f"<{tag}>{text}</{tag}>" for text in texts) + "</tr>"

    body = "".join(line("td", row) for row in rows)
    return f"<table><thead>{line('th', headings)}</thead><tbody>{body}</tbody></table>"
