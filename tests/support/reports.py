"""Events to report, and their files as other programs read them."""

import io
import sys
import zipfile
from contextlib import suppress
from dataclasses import replace
from datetime import date
from json import loads
from unittest import mock

from dbfread import DBF

from chalicelib.clubs.models import Officials
from chalicelib.reports.event import ReportedEvent, ReportedSection
from chalicelib.tournaments.formats import HowPlayed, RatingBody

DAY = date(2027, 3, 13)
PLACE = {"city": "Salem", "state": "OR", "postal_code": "97301", "chief_td_id": "12345678"}
OFFICIALS = Officials(
    uscf_affiliate_id="A1234567",
    chief_td_id="12345678",
    chief_arbiter="IA Rowan Ashdown 990000777",
    host_federation="USA",
)


def with_ids(table):
    """Each line gets those that it lacks."""
    return table.having(
        replace(
            line,
            uscf_id=line.uscf_id or str(30_000_000 + line.start),
            fide_id=line.fide_id or str(900_000 + line.start),
        )
        for line in table.players
    )


def section(table, name="Open", how=None, **more):
    how = HowPlayed(**{"rated_by": list(RatingBody), "time_control": "G/90+30"} | (how or {}))
    days = dict.fromkeys(range(1, 20), DAY)
    return ReportedSection(id=name, name=name, how=how, table=table, round_days=days, **more)


def event_of(*sections, **more):
    place = {"city": "Salem", "state": "OR", "postal_code": "97301", "officials": OFFICIALS}
    return ReportedEvent(
        **{"name": "Spring Open", "starts_on": DAY, "ends_on": DAY, **place, **more},
        sections=sections,
    )


def rated(club, body="uschess", **details):
    club.owner.patch(club.path, {"uscf_affiliate_id": "A1234567"})
    event = club.tournament(**PLACE, time_control="G/45 d5", **details)
    event.change_section(rated_by=[body])
    return event


def standing(event):
    return event.director.get(f"{event.path}/rating-reports")["items"][0]


def downloaded(event, folder):
    reply = event.director.call("GET", f"{event.path}/rating-report?format=uschess")
    assert reply.status_code == 200, reply.text
    archive = zipfile.ZipFile(io.BytesIO(reply.data))
    return read_dbf({name: archive.read(name) for name in archive.namelist()}, folder)


def read_dbf(files, folder):
    """The event, the sections and the players."""
    for name, content in files.items():
        (folder / name).write_bytes(content)
    return [DBF(folder / f"T{each}EXPORT.DBF", encoding="ascii", load=True) for each in "HSD"]


def wall_chart(players):
    return [
        " ".join([row["D_NAME"], *(cell for name, cell in row.items() if "RND" in name)])
        for row in players
    ]


def checked_by_gacrux(trf, folder):
    """Whether its two checkers, which read the file alone, accept the pairings and the ranks."""
    from gacrux.pairingchecker import pairingchecker
    from gacrux.tiebreakchecker import tiebreakchecker

    (path := folder / "report.trf").write_bytes(trf)
    verdicts = []
    for checker in (pairingchecker, tiebreakchecker):
        arguments = ["gacrux", "-c", "-i", str(path), "-f", "TRF", "-o", str(folder / "out.json")]
        with mock.patch.object(sys, "argv", arguments), suppress(SystemExit):
            checker().common_main()
        said = loads((folder / "out.json").read_text())
        assert not said["status"]["error"], said["status"]
        verdicts.append(said["status"]["code"] == 0)
    return verdicts
