import gzip
import json

import pytest

from infra.errors import CommandError
from infra.operate.backup import back_up, restore
from infra.operate.belonging import Label, of_club
from tests.support.routes import Stage

NOT_A_CLUBS = {"ACCOUNT", "LOGIN", "MAILBOX", "SESSION", "SIGN-IN", "TOKEN"}
NOT_A_CLUBS |= {"PROFILES-OF", "PROFILE-LIST-OF"}
NOT_A_CLUBS |= {"OUTBOX", "PACE", "RATING", "RECEIPT", "SITE", "STOPPED", "TALLY"}


@pytest.fixture
def file(tmp_path):
    return tmp_path / "club.backup"


def wipe(world):
    world.ctx.table.delete_many([Label.of(item).key for item in world.stored()])


def text_of(file):
    return gzip.decompress(file.read_bytes()).decode()


def test_a_club_moves_to_a_site_where_its_owner_has_another_account(world, paid_event, file):
    world.pay(paid_event.enter("Ada Tolbridge"))
    world.run_background()
    club, entries = paid_event.club, paid_event.entries()
    back_up(world.ctx, club.id, file)
    wipe(world)
    paid_event.director = world.person(club.owner.email)
    restore(world.ctx, file, replace=False)
    assert paid_event.director.id != club.owner.id
    assert (paid_event.entries(), entries[0]["amount_paid"]) == (entries, "25.00")
    assert paid_event.try_enter().json["code"] == "section_full"


def test_a_backup_is_private_and_holds_no_other_club_and_no_credential(world, free_event, file):
    free_event.enter("Ada Tolbridge")
    other = world.club(name="Other", stripe=False)
    other.tournament().enter("Zed Elsewhere", email="zed@example.com")
    world.run_background()
    back_up(world.ctx, free_event.club.id, file)
    assert ("Tolbridge" in text_of(file), file.stat().st_mode & 0o777) == (True, 0o600)
    strangers = ["Elsewhere", "zed@", other.owner.email, "secret_hash"]
    assert [word for word in strangers if word in text_of(file)] == []
    with pytest.raises(CommandError, match="already exists"):
        back_up(world.ctx, other.id, file)


def test_a_backup_leaves_out_only_what_belongs_to_people_or_to_the_site(world, file):
    stage = Stage(world)
    world.pay(stage.order)
    world.run_background()
    back_up(world.ctx, stage.club.id, file)
    saved = {Label.of(json.loads(line)) for line in text_of(file).splitlines()[1:]}
    left_out = {label.kind for label in set(map(Label.of, world.stored())) - saved}
    assert left_out - NOT_A_CLUBS == set()


def test_a_club_named_after_anothers_tournament_is_not_given_its_entries():
    entry = Label.of({"pk": {"S": "ENTRIES-OF#k3x9"}, "sk": {"S": "1"}})
    with pytest.raises(CommandError, match="ENTRIES-OF#k3x9"):
        of_club([entry], "k3x9")


def test_a_club_that_is_there_is_overwritten_only_when_asked_and_then_wholly(
    world, free_event, file
):
    free_event.enter("Ada Tolbridge")
    back_up(world.ctx, free_event.club.id, file)
    free_event.enter("Bo Latecomer")
    with pytest.raises(CommandError, match="--replace"):
        restore(world.ctx, file, replace=False)
    restore(world.ctx, file, replace=True)
    assert (free_event.statuses(), free_event.taken()) == ([("Ada Tolbridge", "registered")], 1)
    assert free_event.enter("Bo Latecomer")["status"] == "registered"


def test_a_restore_never_overwrites_another_clubs_tournament(world, free_event, file):
    back_up(world.ctx, free_event.club.id, file)
    file.write_bytes(gzip.compress(text_of(file).replace(free_event.club.id, "copy").encode()))
    before = world.stored()
    with pytest.raises(CommandError, match="Another club here"):
        restore(world.ctx, file, replace=False)
    assert world.stored() == before


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"", "not a Clubknight backup"),
        (b"Name,Rating", "not a Clubknight backup"),
        (gzip.compress(b"[1]"), "not a Clubknight backup"),
        (gzip.compress(b'{"clubknight_backup": 1, "club": "a"}')[:-5], "damaged"),
        (gzip.compress(b'{"clubknight_backup": 99}'), "later Clubknight"),
    ],
    ids=["empty", "a roster", "other JSON", "cut short", "too new"],
)
def test_a_file_that_cannot_be_restored_is_refused_before_anything_is_read(file, content, said):
    file.write_bytes(content)
    with pytest.raises(CommandError, match=said):
        restore(None, file, replace=False)
