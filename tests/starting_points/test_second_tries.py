"""Earlier events with unusual parts, mistakes, and changing it all afterward."""

from tests.starting_points.test_one_page import CREATE, made_by, opened, pick, tournaments_of
from tests.support.club import Event


def like(event):
    return event.director.open(f"{event.club.path}/new-tournament/{event.id}")


def test_the_short_form_sent_twice_makes_one_tournament(club):
    page = club.owner.open(f"{club.path}/new-tournament")
    first, second = (page.press(CREATE, {"name": "Blitz", "starts_on": "2027-03-13"}) for _ in "12")
    assert (second.path, "had already created it" in second.text) == (first.path, True)
    assert len(tournaments_of(club)) == 1


def test_a_new_section_that_no_fee_applies_to_is_queried_here_and_in_setup(club):
    event = club.tournament(sections=["Open", "Side event"])
    event.add_fee("20", section_id=event.section_id)
    page = like(event).press("Add a section").press(CREATE, {"sections.2.name": "Novice"})
    assert "Entry to Novice will be free" in page.text
    fee = {"payment_options.1.description": "Entry", "payment_options.1.amount": "10"}
    assert len(made_by(page.press("Add a fee").press(CREATE, fee))["payment_options"]) == 2
    page = club.owner.open(f"{event.path}/sections").press("Add the section", {"name": "Novice"})
    assert "Entry to Novice will be free" in page.text


def test_copies_keep_the_tiebreaks_and_team_scoring_under_todays_rules(club):
    weekly = {"round_times": ["2027-01-12T19:00", "2027-01-19T19:00"], "ends_on": "2027-01-19"}
    event = club.tournament(starts_on="2027-01-12", **weekly)
    chosen = {"tiebreaks": ["SB", "WIN"], "team_event": True, "team_best_scores": 3}
    club.owner.patch(f"{event.path}/scoring", chosen | {"rules": "fide-2024"})

    def scoring_of(tournament):
        scoring = club.owner.get(f"/tournaments/{tournament['id']}/scoring")
        return {name: scoring[name] for name in [*chosen, "rules"]}

    first_night = made_by(like(event).press(CREATE, {"separate_nights": "true"}))
    assert scoring_of(first_night) == chosen | {"rules": "fide-2026"}  # before any job copies it
    copy, edited = (
        club.owner.post(f"{event.path}/copies", {"starts_on": "2027-06-05"}) for _ in "12"
    )
    club.owner.patch(f"/tournaments/{edited['id']}/scoring", {"tiebreaks": ["DE"]})
    club.world.run_background()
    assert scoring_of(copy) == scoring_of(first_night)
    assert scoring_of(edited)["tiebreaks"] == ["DE"]


def test_what_would_keep_players_out_of_the_new_event_is_said_first(club):
    event = club.tournament(
        registration_deadline="2027-03-01T12:00", ends_on="2027-03-15", private=True
    )
    event.change_section(closed=True, time_control="G/30;d5", only_gender="Female")
    page = like(event)
    assert "left off the club’s public page" in page.text
    assert "closed to online registration, played at G/30;d5, for female players." in page.text
    page = page.press(CREATE, {"starts_on": "2027-01-16", "days": "2"})
    assert "Its registration deadline, Mon, Jan 4" in page.text
    assert made_by(page.press("Create it anyway"))["ends_on"] == "2027-01-17"


def test_back_can_return_to_the_form_as_it_was_after_a_row_was_added(club):
    page = opened(club, "Quads").press("Add a fee")
    assert page.reply.headers["Cache-Control"] == "private, no-cache"


def test_missing_rounds_are_asked_for_on_this_page(club):
    page = opened(club, "Club night").press(CREATE, {"weeks": ""})
    assert page.error_at("weeks") == "Enter the number of weeks."
    page = like(club.tournament(rounds=1, per_round=True)).press("Remove the last round")
    assert "Add at least one round" in page.press(CREATE).error_at("rounds")


def test_a_section_added_in_setup_is_rated_and_paired_like_the_others(club):
    event = Event(club, made_by(opened(club, "Quads").press(CREATE)))
    club.owner.open(f"{event.path}/sections").press("Add the section", {"name": "Juniors"})
    first, added = pick(club.owner.get(event.path)["sections"], "rated_by", "format", "fields")
    assert added == first
    assert added[:2] == (["uschess"], "quads")


def test_teammates_can_be_kept_apart_in_round_one_when_only_a_roster_names_teams(free_event):
    free_event.change_section(fields={"team": "off"})
    path = f"{free_event.path}/sections/{free_event.section_id}/format"
    assert "team_mates" not in free_event.director.open(path).values("Save")
    uploaded = free_event.upload("Name,Team\nAda Park,Birchwood\n")
    free_event.director.post(f"/imports/{uploaded['id']}/commit")
    free_event.club.world.run_background()
    assert "team_mates" in free_event.director.open(path).values("Save")


def test_a_canceled_date_of_a_series_gives_one_open_event_with_its_per_round_fee(club):
    event = club.tournament(starts_on="2027-02-09", rounds=2, per_round=True, fee="5")
    club.owner.post(f"{event.path}/series", {"frequency": "weekly"})
    club.owner.post(f"{event.path}/cancellation", {"name": "Spring Open"})
    made = made_by(like(event).press(CREATE, {"name": "Make-up night"}))
    assert pick([made], "registration_open", "per_round", "series_id") == [(True, True, None)]
    assert pick(made["payment_options"], "amount") == [("5.00",)]


def test_the_last_rounds_bye_deadline_follows_a_change_in_the_number_of_rounds(club):
    rules = [{"round": 2, "half_point": False}, {"round": 5, "ask_before_round": 3}]
    event = club.tournament(rounds=5, bye_limit=2, bye_rules=rules)
    for rounds in (6, 4):
        club.owner.open(f"{event.path}/details").press("Save", {"rounds": str(rounds)})
        found = club.owner.get(event.path)["bye_rules"]
        assert pick(found, "round", "ask_before_round") == [(2, None), (rounds, 3)]


def test_a_new_section_with_no_prize_list_is_queried_here_and_under_prizes(club):
    event = club.tournament()
    club.owner.post(f"{event.path}/prize-lists", {"amounts": ["9"], "section_id": event.section_id})
    assert "No prize list yet" not in club.owner.open(f"{event.path}/prizes").text
    page = like(event).press("Add a section").press(CREATE, {"sections.1.name": "Novice"})
    assert "Novice is new, so it has no prize list." in page.text
    club.owner.post(f"{event.path}/sections", {"name": "Novice"})
    for part in ("prizes", "prize-lists"):
        assert "No prize list yet for Novice." in club.owner.open(f"{event.path}/{part}").text
