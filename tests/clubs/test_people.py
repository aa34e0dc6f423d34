from tests.support.person import refusal


def roles(club):
    return {each["email"]: each["role"] for each in club.owner.get(f"{club.path}/members")["items"]}


def test_whoever_creates_a_club_owns_it(world):
    person = world.person()
    page = person.open("/new-club").press("Create", {"name": "Échecs d'Été", "timezone": "UTC"})
    assert page.path == "/clubs/echecs-dete"
    assert [club["role"] for club in person.get("/me/clubs")["items"]] == ["owner"]


def test_two_clubs_may_share_a_name_but_not_an_address(world, club):
    assert world.club(stripe=False).id.startswith(f"{club.id}-")
    chosen = club.owner.call("POST", "/clubs", {"name": "Other", "id": club.id})
    assert refusal(chosen) == (409, "id_taken")


def test_an_invitation_is_accepted_from_its_email(world, club):
    people = club.owner.open(f"{club.path}/people")
    people.press("Send the invitation", {"email": "tess@example.com", "role": "td"})
    link = world.link_in_last_mail_to("tess@example.com")
    assert "Welcome" in world.person("tess@example.com").open(link).press("Join").text
    assert roles(club)["tess@example.com"] == "td"
    assert club.owner.get(f"{club.path}/invitations")["items"] == []


def test_an_invitation_is_no_use_forwarded_revoked_or_late(world, club):
    revoked, late = world.person(), world.person()
    for person in (late, revoked):
        sent = club.owner.post(f"{club.path}/invitations", {"email": person.email, "role": "td"})
    club.owner.delete(f"{club.path}/invitations/{sent['id']}")
    assert world.person().call("POST", f"{club.path}/join").status_code == 404
    assert revoked.call("POST", f"{club.path}/join").status_code == 404
    world.wait(days=15)
    assert late.call("POST", f"{club.path}/join").status_code == 404


def test_an_admin_can_neither_make_nor_unmake_an_owner(club):
    admin = club.member("admin")
    attempts = [
        ("POST", "invitations", {"email": "friend@example.com", "role": "owner"}),
        ("PATCH", f"members/{admin.id}", {"role": "owner"}),
        ("PATCH", f"members/{club.owner.id}", {"role": "member"}),
        ("DELETE", f"members/{club.owner.id}", None),
    ]
    replies = [admin.call(method, f"{club.path}/{path}", body) for method, path, body in attempts]
    assert [reply.status_code for reply in replies] == [403] * 4


def test_the_last_owner_cannot_go_until_there_is_another(club):
    assert refusal(club.owner.call("POST", f"{club.path}/leave")) == (409, "last_owner")
    demoted = club.owner.call("PATCH", f"{club.path}/members/{club.owner.id}", {"role": "td"})
    assert refusal(demoted) == (409, "last_owner")
    club.member("owner")
    club.owner.post(f"{club.path}/leave")
    assert club.owner.get("/me/clubs")["items"] == []


def test_a_lowered_role_takes_effect_at_once(club, free_event):
    director = club.member("td")
    director.get(f"{free_event.path}/entries")
    club.owner.patch(f"{club.path}/members/{director.id}", {"role": "member"})
    assert director.call("GET", f"{free_event.path}/entries").status_code == 403


def test_an_invitation_ends_with_the_role_of_whoever_sent_it(world, club):
    admin, friend = club.member("admin"), world.person()
    admin.post(f"{club.path}/invitations", {"email": friend.email, "role": "admin"})
    assert len(club.owner.get(f"{club.path}/invitations")["items"]) == 1
    club.owner.delete(f"{club.path}/members/{admin.id}")
    assert friend.call("POST", f"{club.path}/join").status_code == 404
    assert club.owner.get(f"{club.path}/invitations")["items"] == []
