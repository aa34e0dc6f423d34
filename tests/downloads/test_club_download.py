import io
import json
import zipfile

import requests

from chalicelib.downloads import contents
from infra.operate.belonging import Label, of_club
from tests.support.person import refusal
from tests.support.routes import Stage

WRITTEN_APART = {"ORDER", "SERIES"}
# Indexes, copies and work in progress: they say nothing that the rest does not.
LEFT_OUT = {
    *("TOLD-OF", "MAIL-HOLD-OF", "SCORING-TURN-OF", "OPT-OUTS-OF"),
    *("HALL-OF", "PULSE-OF", "BULK-CHANGES-OF", "DUES-ORDER"),
    *("TOURNAMENTS-OF", "SEASONS-OF", "CLUBS-OF", "HISTORY-OF", "APPEARANCES-OF", "KNOWN-AS"),
    *("GUARD", "HOLDS-OF", "CHECKOUTS-OF", "CHARGE", "STRIPE-ACCOUNT", "TEAM-NAMES-OF", "DESK-OF"),
    *("IMPORT", "IMPORTS-OF", "ROWS-OF", "LOOK-UPS-OF", "OUTCOMES-OF", "COLUMNS-OF", "NWSRS"),
    *("RESULTS-IMPORT", "RESULTS-IMPORTS-OF", "VERIFYING", "CHANGED-IN", "CANCELLATION-OF"),
    *("PAYOUTS-IN", "SUBSCRIBERS-OF", "ENTERED-WITH", "TROUBLES-OF"),
}


def test_an_owner_downloads_every_kind_of_record_and_none_of_another_clubs(world):
    stage = Stage(world)
    world.pay(stage.order)
    world.club(name="Other", stripe=False).tournament().enter("Zed Elsewhere")
    page = stage.club.owner.open(f"{stage.club.path}/settings").follow("Download all")
    page = page.press("Prepare the download")
    assert "We are preparing it" in page.text
    world.run_background()
    url = page.follow("Check again").follow("Download the zip").reply.location
    with zipfile.ZipFile(io.BytesIO(requests.get(url).content)) as archive:
        texts = set(archive.namelist()) - {"logo.png"}
        files = {name: archive.read(name).decode() for name in texts}

    folder = f"tournaments/2027-03-13-Spring-Open-{stage.event.id}/"
    assert "Ada Tolbridge" in files[f"{folder}entries.csv"]
    assert json.loads(files[f"{folder}payments.json"])[-1]["amount"]["minor"] == 2500
    assert stage.order["id"] in files[f"{folder}orders.json"]
    everything = "".join(files.values())
    assert ("Elsewhere" in everything, "holds_format" in everything) == (False, False)
    stored = {label.kind for label in of_club(map(Label.of, world.stored()), stage.club.id)}
    listed = (contents.OF_THE_CLUB, contents.OF_A_TOURNAMENT, contents.OF_A_SEASON)
    listed += (contents.OF_THE_CLUB_RATING,)
    written = WRITTEN_APART.union(*(kinds.values() for kinds in listed))
    assert stored - written - LEFT_OUT == set(), "add it to chalicelib/downloads/contents.py"


def test_a_download_is_for_owners_is_made_once_for_two_clicks_and_lasts_a_day(world):
    club = world.club(stripe=False)
    path = f"{club.path}/download"
    assert refusal(club.member("admin").call("POST", path)) == (403, "forbidden")
    assert club.owner.post(path) == club.owner.post(path)
    world.run_background()
    assert club.owner.get(path)["status"] == "ready"
    world.wait(hours=25)
    assert club.owner.get(path)["url"] is None
