from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand
from tqdm import tqdm

from game.coach.network import WEIGHTS
from game.coach.training import TrainingConfig, train
from game.management.options import add_workers, positive


class Command(BaseCommand):
    help = "Learn the coach's weights afresh by self-play. The file is replaced only at the end."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--rounds", type=positive, default=TrainingConfig.rounds, help="default: %(default)s"
        )
        parser.add_argument("--seed", type=positive, default=TrainingConfig.seed, help="default: %(default)s")
        parser.add_argument(
            "--deals", type=positive, default=TrainingConfig.deals, help="in each quarter of a round"
        )
        parser.add_argument("--out", type=Path, default=WEIGHTS, help="default: the package's own weights")
        parser.add_argument(
            "--keep", type=Path, metavar="FOLDER", help="also write each round's weights here"
        )
        add_workers(parser)

    def handle(self, *args: str, **options: Any) -> None:
        out: Path = options["out"]
        for folder in filter(None, (out.parent, options["keep"])):
            folder.mkdir(parents=True, exist_ok=True)
        config = TrainingConfig(rounds=options["rounds"], seed=options["seed"], deals=options["deals"])
        rounds = train(config, options["workers"])
        bar = tqdm(rounds, total=config.all_rounds, unit="round", disable=not options["verbosity"])
        for number, network in enumerate(bar, 1):
            if options["keep"]:
                network.save(options["keep"] / f"{number}.npz")
        network.save(out)
        self.stdout.write(f"Wrote {out} after {config.all_rounds * config.records * config.deals:,} deals.")
