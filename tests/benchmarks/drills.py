"""What the drills ask, what guessing earns, and what dealing one costs.

python -m tests.benchmarks.drills
"""

import os
import time
from collections import Counter
from random import Random
from statistics import mean, quantiles

import django

COUNT = 400


def main():
    from game.engine import warm_up
    from tests.drills.guessing import best_habit
    from tutorials.drills.generation import RECIPES, generate
    from tutorials.exercises.skills import LEVELS
    from tutorials.exercises.tasks import TaskKind

    warm_up()
    generate(TaskKind.DISCARD, 1, Random(0))
    print(f"{COUNT} drills a row; times are CPU milliseconds.")
    print(f"{'kind':15} level traps commonest  other kind  mean   p99  best habit")
    for kind in RECIPES:
        for level in LEVELS:
            rng, drills, times = Random(f"{kind} {level}"), [], []
            for _ in range(COUNT):
                start = time.process_time()
                drills.append(generate(kind, level, rng))
                times.append(1000 * (time.process_time() - start))
            own = [drill for drill in drills if drill.task.kind is kind]
            traps = Counter(drill.trap for drill in own)
            habit, share = best_habit(own)
            print(
                f"{kind:15} {level:5} {len(traps):5} {max(traps.values()) / len(own):9.0%} "
                f"{COUNT - len(own):11} {mean(times):5.1f} {quantiles(times, n=100)[-1]:5.1f}  "
                f"{share:.0%} {habit}"
            )


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    main()
