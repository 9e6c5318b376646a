"""What every benchmark shares: its flags, and how it reports."""

import json
import os
import platform
import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any


def arguments(description: str | None) -> ArgumentParser:
    parser = ArgumentParser(description=description)
    parser.add_argument("--quick", action="store_true", help="a rough figure in under 45 s")
    parser.add_argument("--json", action="store_true", help="print JSON")
    return parser


def note(text: str) -> None:
    """Progress, kept apart from the result."""
    print(text, file=sys.stderr, flush=True)


def report(figures: dict[str, Any], as_json: bool) -> None:
    figures = {**figures, "machine": _machine()}
    if as_json:
        print(json.dumps(figures))
    else:
        _print(figures, "")


def _print(figures: dict[str, Any], indent: str) -> None:
    for name, value in figures.items():
        if isinstance(value, dict):
            print(f"{indent}{name}")
            _print(value, indent + "  ")
        else:
            print(f"{indent + str(name):<36}{value}")


def _machine() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    models = [line.partition(": ")[2] for line in lines if line.startswith("model name")]
    processor = models[0] if models else platform.machine()
    return f"{processor}, {os.cpu_count()} cores, Python {platform.python_version()}"
