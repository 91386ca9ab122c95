"""Loading numba's cache, and rebuilding what is damaged in it."""

import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path


def load(folder: Path, warm_up: Callable[[], None], on_damage: Callable[[], None]) -> None:
    """Call `warm_up`, which compiles or loads the functions whose cache is in `folder`."""
    record = folder / "checksums.json"
    known = {}
    with suppress(OSError, ValueError):
        known = json.loads(record.read_text())
    # numba would run damaged machine code, and crash or answer wrongly.
    if any(known.get(name, checksum) != checksum for name, checksum in _checksums(folder).items()):
        _clear(folder, on_damage)
    try:
        warm_up()
    except OSError:
        raise
    except Exception:
        # A damaged index raises whatever its bytes lead `pickle` to. Any other fault will be raised again.
        _clear(folder, on_damage)
        warm_up()
    if (checksums := _checksums(folder)) != known:
        record.write_text(json.dumps(checksums))


def _checksums(folder: Path) -> dict[str, int]:
    """Of each file of code. Its key includes its index's checksum, which compiling anew changes."""
    return {
        f"{code.relative_to(folder)} {zlib.crc32(index.read_bytes())}": zlib.crc32(code.read_bytes())
        for index in folder.glob("*/*.nbi")
        for code in index.parent.glob(f"{index.stem}.*.nbc")
    }


def _clear(folder: Path, on_damage: Callable[[], None]) -> None:
    on_damage()
    for path in folder.glob("*/*.nb[ic]"):
        path.unlink(missing_ok=True)
