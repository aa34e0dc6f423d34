"""What a release stores. `make snapshot` writes it under the release's version, and every later
release must open every such folder."""

import json
import logging
import os
import re
import shutil
import sys
import tempfile
import tomllib
from contextlib import contextmanager, redirect_stdout
from datetime import datetime
from pathlib import Path
from unittest import mock

import time_machine

from chalicelib.clubs.operator_settings import choose_creators
from chalicelib.core.models import Record, Stored
from infra.operate.backup import back_up
from infra.sandbox import environment
from tests.api import contract
from tests.formats.models import CLASSES
from tests.formats.shapes import write_shapes
from tests.support import prizes, ratings
from tests.support.moto_aws import moto_aws
from tests.support.rounds import Swiss
from tests.support.routes import ROUTES, Stage
from tests.support.seasons import WINNER, Season
from tests.support.world import World

HERE = Path(__file__).parent
RECORDS, BACKUP, REPLIES = "records.jsonl", "club.backup", "replies.json"
MADE_AT = datetime.fromisoformat("2027-01-11T18:00Z")

# What must come back. Wording and links may change from one release to the next.
_FACTS = {"id", "name", "status", "amount", "amount_paid", "total", "points", "rank", "taken"}
_API = [route for route in ROUTES if route.path.startswith("/v1/")]
# Saved players are their account's, and so in no club's backup.
_A_CLUBS = re.compile("/v1/(clubs|tournaments|seasons|imports|result-imports)/(?!.*/profiles)")


def facts_in(reply, at=""):
    if isinstance(reply, list):
        return [fact for n, each in enumerate(reply) for fact in facts_in(each, f"{at}.{n}")]
    if isinstance(reply, dict):
        return [fact for key, each in reply.items() for fact in facts_in(each, f"{at}.{key}")]
    return [f"{at} = {reply}"] if at.rpartition(".")[2] in _FACTS else []


@contextmanager
def _keeping_examples():
    """Of each record as it is written: one for each model, kind of job and set of attributes."""
    examples = {}

    def keeping(method):
        usual = getattr(Record, method)

        def dump(record, **options):
            dumped = usual(record, **options)
            if options.keys() & {"include", "exclude"}:
                return dumped  # only a part of it, which is never what is stored
            item = json.loads(dumped) if isinstance(dumped, str) else dumped
            name = f"{type(record).__module__}:{type(record).__name__}"
            kind = (name, (item.get("job") or {}).get("kind"), *sorted(item))
            examples[kind] = json.dumps({"model": name, "item": item})
            return dumped

        return mock.patch.object(Record, method, dump)

    with keeping("model_dump"), keeping("model_dump_json"):
        yield examples


def _give_it_a_past(world, club):
    """Returns where that can be read."""
    season = Season(club, rules=[WINNER])
    night = season.night({"Ada Ash": 2, "Bo Birch": 1})
    prizes.add_list(night, "60")
    club.owner.post(f"{night.path}/payouts/{night.entry_ids['Ada Ash']}", {"paid_by": "cash"})
    ratings.upload_nwsrs(club, ratings.nwsrs_line("Ash", "Ada", "ALDE1234", 900))
    called_off = club.tournament(name="Snowed Off", fee="25.00")
    world.pay(called_off.enter(email="bounce@simulator.amazonses.com", by=world.person()))
    world.run_background()
    club.owner.post(f"{called_off.path}/cancellation", {"name": "Snowed Off"})
    swiss = Swiss(paired := club.tournament(name="Paired Here", rounds=3), players=5)
    swiss.play(1)
    choose_creators(world.ctx, None)
    world.run_background()
    read = [f"{night.path}/{what}" for what in ("standings", "prizes", "payouts")]
    read += [f"{paired.path}/{what}" for what in ("standings", "boards")]
    return [*read, f"{season.path}/leaderboard", f"{called_off.path}/entries"]


def _write(world, folder):
    with _keeping_examples() as examples:
        stage = Stage(world)
        owner, paths = stage.club.owner, _give_it_a_past(world, stage.club)
        back_up(world.ctx, stage.club.id, folder / BACKUP)
        reads = [route for route in _API if route.method == "GET" and _A_CLUBS.match(route.path)]
        paths += [stage.path(route).removeprefix("/v1") for route in reads]
        replies = {path: owner.call("GET", path) for path in paths}
        for route in _API:
            if route.method in ("POST", "PUT", "PATCH"):
                stage.send(owner, route, query=stage.token_for(route))
        world.run_schedule()
    facts = {
        path: facts_in(r.json) for path, r in replies.items() if r.status_code == 200 and r.is_json
    }
    (folder / RECORDS).write_text("\n".join(sorted(examples.values())) + "\n")
    (folder / REPLIES).write_text(json.dumps({"owner": owner.email, "facts": facts}, indent=1))


if __name__ == "__main__":
    # Not the installed version, which stays behind until the next install.
    version = tomllib.loads((HERE.parents[1] / "pyproject.toml").read_text())["project"]["version"]
    if (HERE / version).exists():
        sys.exit(f"Version {version} has its snapshot. Raise the version in pyproject.toml first.")
    environment.enter(environment.without_aws(os.environ))
    logging.disable(logging.INFO)
    with (
        tempfile.TemporaryDirectory() as scratch,
        moto_aws() as url,
        World.running(url, Path(scratch)) as world,
        time_machine.travel(MADE_AT) as clock,
        world.afresh(clock),
        redirect_stdout(None),
    ):
        (draft := Path(scratch, "draft")).mkdir()
        _write(world, draft)
        shutil.copytree(draft, HERE / version)
    described = json.dumps(contract.current(), ensure_ascii=False, separators=(",", ":"))
    (contract.RELEASES / f"{version}.json").write_text(described + "\n")
    write_shapes(version, [each for each in CLASSES if issubclass(each, Stored)])
