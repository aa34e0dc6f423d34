import json
from collections.abc import Iterable, Sequence

from chalicelib.core.fields import tidy_line


def print_json(result: object) -> None:
    print(json.dumps(result, indent=2))


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    # Tidying keeps a file's control characters away from the terminal.
    lines = [[tidy_line(str(cell)) for cell in row] for row in [header, *rows]]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for line in lines:
        print("  ".join(map(str.ljust, line, widths)).rstrip())
