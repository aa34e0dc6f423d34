"""A club's whole data as one file: gzipped lines, a heading and then items in DynamoDB's JSON."""

import gzip
import json
import os
import zlib
from pathlib import Path

from chalicelib.clubs.manage import show_club
from chalicelib.core.discovery import classes_in
from chalicelib.core.models import Stored
from chalicelib.gateways.actions import Key
from chalicelib.gateways.context import Context
from infra.errors import CommandError
from infra.operate.belonging import WAYS_IN, Label, of_club, people_in

FORMAT = 2  # the first whose heading gives the formats of its records

Items = dict[Label, str]  # as text, which takes a tenth of the memory


def back_up(ctx: Context, club_id: str, path: Path) -> int:
    """Returns how many items it holds."""
    show_club(ctx, club_id)
    stored = scan(ctx)
    club = of_club(stored, club_id)
    labels = sorted(club | people_in(stored, club), key=lambda label: label.key)
    heading = {"clubknight_backup": FORMAT, "club": club_id, "made_at": ctx.now().isoformat()}
    lines = [json.dumps(heading | {"formats": _formats()}), *(stored[label] for label in labels)]
    try:
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)  # children's data
    except FileExistsError:
        raise CommandError(f"{path} already exists. Choose another name.") from None
    with os.fdopen(descriptor, "wb") as file:
        file.write(gzip.compress("\n".join(lines).encode()))
    return len(labels)


def restore(ctx: Context, path: Path, *, replace: bool) -> tuple[str, int]:
    """Returns the club's id and how many items were written."""
    club_id, saved = _read(path)
    stored = scan(ctx)
    profile = Key(f"CLUB#{club_id}", "PROFILE")
    present = of_club(stored, club_id)
    if not replace and any(label.key == profile for label in present):
        raise CommandError(
            f"This site already has a club called {club_id}. --replace overwrites it, and loses "
            "every entry and payment that it has taken since the backup."
        )
    wanted = _with_the_accounts_of_this_site(saved, club_id, stored)
    keys = {label.key for label in wanted}
    others = {label: text for label, text in stored.items() if label not in present}
    for label, text in others.items():
        # The same text is what an interrupted restore wrote. A way in to nobody is anyone's.
        is_vacant = label.kind in WAYS_IN and not label.account_id
        if label.key in keys and wanted.get(label) != text and not is_vacant:
            raise CommandError(f"Another club here already has {label.key.partition}.")
    ctx.table.delete_many([label.key for label in present if label.key not in keys])
    # The club itself goes last, so that an interrupted restore can be run again as it was.
    for is_last in (False, True):
        batch = [text for label, text in wanted.items() if (label.key == profile) is is_last]
        ctx.table.put_items(list(map(json.loads, batch)))
    return club_id, len(wanted)


def _with_the_accounts_of_this_site(saved: Items, club_id: str, stored: Items) -> Items:
    """Someone who already has an account here keeps it, and the club's items name that one."""
    club = of_club(saved, club_id)
    people = people_in(saved, club)
    leads_to = {label.key: label.account_id for label in stored if label.kind in WAYS_IN}
    known = {each.account_id: found for each in people if (found := leads_to.get(each.key))}
    known |= {label.subject: label.subject for label in stored if label.is_account}
    newcomers = {label for label in people if (label.account_id or label.subject) not in known}
    texts = [saved[label] for label in club | newcomers]
    for theirs, ours in known.items():
        if theirs and theirs != ours:
            texts = [text.replace(theirs, ours) for text in texts]
    return _labelled(texts)


def scan(ctx: Context) -> Items:
    scanning = ctx.aws.client("dynamodb").get_paginator("scan")
    pages = scanning.paginate(TableName=ctx.settings.table, ConsistentRead=True)
    return {
        Label.of(item): json.dumps(item, sort_keys=True) for page in pages for item in page["Items"]
    }


def _read(path: Path) -> tuple[str, Items]:
    try:
        first, *lines = gzip.decompress(path.read_bytes()).decode().split("\n")
        heading = json.loads(first)
        if heading["clubknight_backup"] > FORMAT or _has_newer(heading.get("formats", {})):
            raise CommandError(f"{path} was made by a later Clubknight. Update this one first.")
        return heading["club"], _labelled(lines)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError, LookupError, TypeError):
        raise CommandError(f"{path} is not a Clubknight backup, or is damaged.") from None


def _has_newer(formats: dict[str, int]) -> bool:
    ours = _formats()
    return any(number > ours.get(name, 1) for name, number in formats.items())


def _formats() -> dict[str, int]:
    """Of each kind of record or job that is past its first."""
    kinds = (each for each in classes_in("chalicelib") if issubclass(each, Stored))
    return {each.__name__: number for each in kinds if (number := each.current_format()) > 1}


def _labelled(texts: list[str]) -> Items:
    return {Label.of(json.loads(text)): text for text in texts}
