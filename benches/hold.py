"""The chain of holdOdds in icepool. For each line read, prints its time in milliseconds and its result."""

import json
import sys
import time

from icepool import Die, d20

FREE, HELD, PINNED = 0, 2, 4  # Each state is named by its penalty.
CALLS = 10


def check(modifier: int, target: int) -> Die:
    return d20.map(lambda face: face == 20 or (face > 1 and face + modifier >= target))


def free_by(holder: dict, held: dict, rounds: int) -> list[float]:
    # Working out each step once, as Boutoir does, is icepool's quickest way.
    maintain = check(holder["cma"] + 5, held["cmd"]).if_else(PINNED, FREE)
    steps = {state: check(held["cma"] - state, holder["cmd"]).if_else(FREE, maintain) for state in (HELD, PINNED)}
    state, chances = Die([HELD]), []
    for _ in range(rounds):
        state = state.map(steps)
        chances.append(float(state.probability(FREE)))
    return chances


for line in sys.stdin:
    hold = json.loads(line)
    start = time.process_time()
    for _ in range(CALLS):
        result = free_by(**hold)
    print(json.dumps({"ms": (time.process_time() - start) * 1000 / CALLS, "freeBy": result}), flush=True)
