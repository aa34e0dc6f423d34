from tests.support.club import Event


def test_a_copy_has_the_settings_fields_fees_and_codes_but_no_players(club):
    event = club.tournament(capacity=8, fee="10.00")
    event.change_section(team_label="School", fields={"gender": "required"})
    event.ask("Lunch")
    club.owner.post(f"{event.path}/promo-codes", {"code": "CLUB", "percent_off": "100"})
    event.try_order([{"name": "Ada Tolbridge", "gender": "Female"}], promo_code="CLUB")
    original = event.change(td_managed=True, public_viewing=False)
    made = club.owner.post(f"{event.path}/copies", {"starts_on": "2027-06-05"})
    differing = {name for name in made if made[name] != original[name]}
    assert differing == {"id", "url", "short_url", "starts_on", "sections", "version"}
    assert made["sections"] == [original["sections"][0] | {"taken": 0}]
    copy = Event(club, made)
    [code] = club.owner.get(f"{copy.path}/promo-codes")["items"]
    assert (event.taken(), copy.entries(), code["code"], code["uses"]) == (1, [], "CLUB", 0)


def test_times_shift_by_whole_days_and_keep_their_hour_across_a_clock_change(club):
    times = {"registration_deadline": "2027-03-12T18:00", "round_times": ["2027-03-13T10:00"]}
    event, window = club.tournament(**times), {"available_until": "2027-03-06T23:59"}
    event.add_fee("10.00", **window)
    club.owner.post(f"{event.path}/promo-codes", {"code": "EARLY", "amount_off": "2", **window})
    made = club.owner.post(f"{event.path}/copies", {"starts_on": "2027-03-27"})
    [code] = club.owner.get(f"/tournaments/{made['id']}/promo-codes")["items"]
    assert made["registration_deadline"] == "2027-03-26T18:00:00-05:00"
    assert made["round_times"] == ["2027-03-27T10:00:00-05:00"]
    for shifted in (made["payment_options"][0], code):
        assert shifted["available_until"] == "2027-03-20T23:59:00-05:00"
