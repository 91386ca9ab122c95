from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from game.coach.match_model import MATCH_WEIGHTS
from game.coach.training.match_learning import MatchTrainingConfig, train_match_model
from game.management.options import add_workers, positive


class Command(BaseCommand):
    help = "Learn how the coach plays Pool and Deals, by self-play. The file is replaced only at the end."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        usual = MatchTrainingConfig()
        parser.add_argument("--seed", type=positive, default=usual.seed, help="default: %(default)s")
        parser.add_argument(
            "--deals", type=positive, default=usual.deals, help="played for points; default: %(default)s"
        )
        parser.add_argument(
            "--matches", type=positive, nargs="+", default=usual.matches, help="a number for each round"
        )
        parser.add_argument(
            "--pools", type=positive, default=usual.pools, help="for the correction; default: %(default)s"
        )
        parser.add_argument(
            "--out", type=Path, default=MATCH_WEIGHTS, help="default: the package's own weights"
        )
        add_workers(parser)

    def handle(self, *args: str, **options: Any) -> None:
        out: Path = options["out"]
        out.parent.mkdir(parents=True, exist_ok=True)
        config = MatchTrainingConfig(
            options["seed"], options["deals"], matches=tuple(options["matches"]), pools=options["pools"]
        )
        *_, model = train_match_model(config, options["workers"])
        model.save(out)
        matches = sum(config.matches) + config.pools
        self.stdout.write(f"Wrote {out} after {config.deals:,} deals and {matches:,} matches.")
