def player_ids(world, *events):
    world.run_background()
    return [entry["player_id"] for event in events for entry in event.entries()]


def test_a_guest_is_the_same_player_at_the_clubs_next_event(world, club):
    first, second = club.tournament(), club.tournament()
    first.enter("Ada Tolbridge", uscf_id="98760011")
    world.run_background()
    second.enter("Adaline Tolbridge", uscf_id="98760011", email="new@example.com")
    one, other = player_ids(world, first, second)
    assert one == other is not None


def test_siblings_who_share_a_parents_address_stay_two_players(world, free_event):
    free_event.enter("Ada Tolbridge")
    free_event.enter("Ben Tolbridge")
    assert len(set(player_ids(world, free_event))) == 2


def test_clubs_do_not_share_players(world, free_event):
    elsewhere = world.club().tournament()
    free_event.enter("Ada Tolbridge")
    elsewhere.enter("Ada Tolbridge")
    assert len(set(player_ids(world, free_event, elsewhere))) == 2
