from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from game.coach.baselines import PLAYERS
from game.coach.findings import FINDINGS, MAX_JOKERS, Findings, save_findings
from game.coach.training.arena import Arena, new_match, without_drops
from game.coach.training.audit import audit
from game.coach.training.match_arena import games, middle_drops
from game.coach.training.survey import survey
from game.engine.match import Match
from game.engine.rules import PRESETS, STANDARD, Rules
from game.engine.view import SEATS
from game.management.options import add_workers, positive
from game.table.formats import FORMATS, read_format


class Command(BaseCommand):
    help = "Measure players on seeded deals. Each ± is a 95 per cent interval."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "measure",
            nargs="?",
            choices=("match", "calibration", "grades", "survey", "games", "drops"),
            default="match",
            help="duplicate deals (default), predictions or grades against results, rules of thumb, "
            "whole games, or middle drops against playing on",
        )
        parser.add_argument("--player", choices=PLAYERS, default="coach", help="default: %(default)s")
        parser.add_argument(
            "--rival", choices=PLAYERS, default="distance", help="in every other seat of a match"
        )
        parser.add_argument(
            "--seats", type=int, choices=SEATS, nargs="+", default=[2], help="one table or more"
        )
        parser.add_argument(
            "--deals", type=positive, default=2000, help="at each table; default: %(default)s"
        )
        parser.add_argument(
            "--games", type=positive, default=500, help="for games and drops; default: %(default)s"
        )
        parser.add_argument(
            "--format", choices=FORMATS, default="pool-101", help="for games and drops; default: %(default)s"
        )
        parser.add_argument("--seed", type=positive, default=1, help="default: %(default)s")
        presets = [name for name in PRESETS if not Rules.of(name).twenty_one]
        parser.add_argument("--rules", choices=presets, default=STANDARD.preset, help="default: %(default)s")
        parser.add_argument("--no-drops", action="store_true", help="nobody may drop")
        parser.add_argument(
            "--save", action="store_true", help="replace the survey that the site's pages show"
        )
        add_workers(parser)

    def handle(self, *args: str, **options: Any) -> None:
        rules = Rules.of(options["rules"])
        rules = without_drops(rules) if options["no_drops"] else rules
        if options["save"] and (options["measure"] != "survey" or rules != STANDARD):
            raise CommandError("--save is for a survey under the standard rules, with drops.")
        surveys = []
        for seats in options["seats"]:
            arena = Arena(
                rules, seats, options["seed"], options["workers"], progress=options["verbosity"] > 0
            )
            if options["measure"] == "match":
                self.match(arena, options["player"], options["rival"], options["deals"])
            elif options["measure"] == "calibration":
                self.calibration(arena, options["deals"])
            elif options["measure"] == "grades":
                self.grades(arena, options["deals"])
            elif options["measure"] == "games":
                self.games(arena, options["format"], options["player"], options["rival"], options["games"])
            elif options["measure"] == "drops":
                self.drops(arena, options["format"], options["games"])
            else:
                surveys.append(self.survey(arena, options["deals"]))
        if options["save"]:
            save_findings(surveys, FINDINGS)
            self.stdout.write(f"Wrote {FINDINGS}")

    def match(self, arena: Arena, player: str, rival: str, deals: int) -> None:
        result = arena.match(player, rival, deals)
        self.stdout.write(
            f"{player} against {rival}, {arena.seats} seats, {result.deals:,} deals\n"
            f"  void deals          {result.void}\n"
            f"  wins                {result.wins:.1%}\n"
            f"  drops               {result.drops:.1%}\n"
            f"  points conceded     {result.conceded:.2f}\n"
            f"  by each rival       {result.rival_conceded:.2f}\n"
            f"  rival's ÷ player's  {result.ratio:.3f}\n"
            f"  net points a deal   {result.net:+.2f}"
        )

    def games(self, arena: Arena, choice: str, player: str, rival: str, count: int) -> None:
        if choice == "points":
            raise CommandError("A Points game is one deal. Use match.")
        result = games(arena, _match(arena, choice), player, rival, count)
        self.stdout.write(f"{player} against {rival}, {choice}, {arena.seats} seats, {result.games:,} games")
        if player != rival:
            self.stdout.write(f"  wins  {result.wins:.1%}")
        self.stdout.write("  predicted  result less predicted")
        for tenth in result.tenths:
            self.stdout.write(f"  {tenth.predicted:9.1%}  {tenth.error:+.1%}")

    def drops(self, arena: Arena, choice: str, count: int) -> None:
        rows, unit = middle_drops(arena, _match(arena, choice), count), "f" if choice == "points" else "%"
        self.stdout.write(
            f"A middle drop less playing on, {choice}, {arena.seats} seats, {count:,} games\n"
            "  advice     turns  predicted  result"
        )
        for row in rows:
            advice = "drop" if row.advised else "play on"
            self.stdout.write(
                f"  {advice:8}{row.turns:8,}  {row.predicted:+9.1{unit}}  {row.result:+.1{unit}}"
            )

    def calibration(self, arena: Arena, deals: int) -> None:
        tenths = arena.calibration(deals)
        self.stdout.write(
            f"Self-play, {arena.seats} seats, {deals:,} deals\n  predicted  result less predicted"
        )
        for tenth in tenths:
            self.stdout.write(f"  {tenth.predicted:+9.1f}  {tenth.error:+.1f}")

    def grades(self, arena: Arena, deals: int) -> None:
        rows = audit(arena, deals)
        self.stdout.write(
            f"Worse moves played out, {arena.seats} seats, {deals:,} deals\n"
            "  choice   band    moves  predicted  lost"
        )
        for row in rows:
            self.stdout.write(
                f"  {row.choice:8} {row.band:3}+ {row.moves:8,}  {row.predicted:9.1f}  {row.lost:.1f}"
            )

    def survey(self, arena: Arena, deals: int) -> Findings:
        found = survey(arena, deals)
        self.stdout.write(f"Playing on from the first turn, {arena.seats} seats, {deals:,} deals")
        for hand in found.openings:
            jokers = f"{hand.jokers}+" if hand.jokers == MAX_JOKERS else str(hand.jokers)
            self.stdout.write(
                f"  {'pure' if hand.pure else 'no pure':7}  jokers {jokers:2}"
                f"  {hand.share:3.0%} of hands  net {hand.result:+.1f}  wins {hand.wins:.0%}"
                f"  the coach drops {hand.coach_drops:.0%}"
            )
        for tip, figure in found.tips.items():
            self.stdout.write(f"  {tip:25} {figure:.3f}")
        return found


def _match(arena: Arena, choice: str) -> Match:
    kind, deals, rules = read_format(choice, arena.rules)
    return new_match(kind, arena.seats, rules, deals)
