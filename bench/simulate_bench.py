"""The simulator, with four medium bots, beside RLCard's UNO environment with random agents."""

import json
import random
import time
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import partial
from importlib import import_module
from io import StringIO
from statistics import median
from typing import Any

import run
from dutch_blitz.cli.simulate import simulate

from .common import arguments, note, report

#: Each turn is about a CPU second.
MATCHES = 25
UNO_GAMES = 1000


def ours(seed: int) -> int:
    """The command's own function, on one core. An action is a flip, recycle or play that landed."""
    with redirect_stdout(StringIO()) as printed:
        simulate(["medium"] * 4, matches=MATCHES, seed=seed, jobs=1, json=True)
    return int(json.loads(printed.getvalue())["actions"])


def uno(rlcard: Any, seed: int) -> int:
    """Stepped directly: `env.run` with RLCard's own `RandomAgent` is far slower."""
    env = rlcard.make("uno", config={"seed": seed})
    choice = random.Random(seed).choice
    for _ in range(UNO_GAMES):
        state, _ = env.reset()
        while not env.is_over():
            state, _ = env.step(choice(list(state["legal_actions"])))
    return int(env.timestep)


def rate(work: Callable[[], int]) -> float:
    started = time.process_time()
    return work() / (time.process_time() - started)


def main() -> None:
    options = arguments(__doc__).parse_args()
    pins = run.ROOT / "bench" / "requirements-simulate.txt"
    run.pip("RLCard", [pins], "-r", str(pins))
    rlcard = import_module("rlcard")
    turns = 5 if options.quick else 21
    pairs = []
    for seed in range(turns):
        note(f"Turn {seed + 1} of {turns}")
        pairs.append((rate(partial(ours, seed)), rate(partial(uno, rlcard, seed))))
    ratios = [a / b for a, b in pairs]
    figures = {
        "actions_per_cpu_second": round(median(a for a, _ in pairs)),
        "rlcard_steps_per_cpu_second": round(median(b for _, b in pairs)),
        "speed_vs_rlcard": round(median(ratios), 2),
        "speed_vs_rlcard_range": [round(min(ratios), 2), round(max(ratios), 2)],
        "turns": turns,
    }
    report(figures, options.json)
