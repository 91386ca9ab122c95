"""Options that the coach's commands share."""

from argparse import ArgumentParser


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def add_workers(parser: ArgumentParser) -> None:
    parser.add_argument("--workers", type=positive, help="processes to use; default: one for each core")
