from argparse import ArgumentParser
from shutil import which
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from rummysite.translation import english
from rummysite.translation.catalog import Catalog

TRANSLATED = [code for code, _name in settings.LANGUAGES if code != settings.LANGUAGE_CODE]


class Command(BaseCommand):
    help = "Bring the catalogs up to date with the code, the templates and the content, and compile them."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("languages", nargs="*", help=f"any of {', '.join(TRANSLATED)} (default: all)")
        parser.add_argument("--check", action="store_true", help="change nothing, and list every fault")

    def handle(self, *, languages: list[str], check: bool, **options: Any) -> None:
        if unknown := set(languages) - set(TRANSLATED):
            raise CommandError(f"No catalog for {', '.join(unknown)}. Choose from {', '.join(TRANSLATED)}.")
        if not which("xgettext"):
            raise CommandError("Install GNU gettext: its xgettext finds the sentences in the code.")
        entries, failed = english.entries(), []
        for catalog in map(Catalog, languages or TRANSLATED):
            if not check:
                catalog.update(entries)
                catalog.save()
            faults = [*catalog.out_of_step(entries), *catalog.faults()]
            if check:
                for fault, entry in faults:
                    context = f"[{entry.msgctxt}] " if entry.msgctxt else ""
                    self.stdout.write(f"{catalog.language}: {fault}: {context}{entry.msgid}")
                if not (compiled := catalog.is_compiled()):
                    self.stdout.write(f"{catalog.language}: django.mo is not compiled from this django.po")
                if faults or not compiled:
                    failed.append(catalog.language)
            self.stdout.write(f"{catalog.language}: {len(entries)} entries, {len(faults)} to put right")
        if failed:
            raise CommandError(f"Not ready: {', '.join(failed)}. See docs/languages.md.")
