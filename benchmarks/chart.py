#!/usr/bin/env -S uv run --quiet --script
# /// script
# dependencies = ["matplotlib"]
# ///
"""Draws docs/performance.svg from the table in docs/performance.md, so that the two cannot disagree."""

from pathlib import Path

import matplotlib.pyplot as plt

PAGE = Path(__file__).parent.parent / "docs" / "performance.md"
CHARTED = ["Last word to first sound, p50", "Last word to first sound, p95", "CPU in a quiet room", "Resident memory"]


def main() -> None:
    lines = [line.strip("| ").split(" | ") for line in PAGE.read_text(encoding="utf-8").splitlines()]
    rows = {cells[0]: cells[1:] for cells in lines}
    plt.rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "voiced", "font.size": 10})
    figure, panels = plt.subplots(2, 2, figsize=(8, 2.8), layout="constrained")
    panels[0, 0].sharex(panels[0, 1])
    for panel, title in zip(panels.flat, CHARTED, strict=True):
        labels = rows[title][::-1]
        values = [float(label.split()[0].replace(",", "").rstrip("%")) for label in labels]
        panel.bar_label(panel.barh(["Pipecat", "voiced"], values, color=["#b0b7c0", "#2563eb"]), labels, padding=4)
        panel.set_title(title, loc="left", fontsize=10, fontweight="bold")
        panel.margins(x=0.3)
        panel.tick_params(length=0, labelbottom=False)
        panel.spines[:].set_visible(False)
    figure.savefig(PAGE.with_suffix(".svg"), metadata={"Date": None, "Creator": None})


if __name__ == "__main__":
    main()
