"""What walking the routes for questions, codes, series, profiles and the desk needs."""


def add_to(stage):
    event, owner = stage.event, stage.club.owner
    code = {"code": "SAMPLE", "percent_off": "10"}
    stage.parameters |= {
        "field_id": owner.post(f"{event.path}/custom-fields", {"name": "Lunch"})["id"],
        "promo_id": owner.post(f"{event.path}/promo-codes", code)["id"],
        "profile_id": owner.post("/me/profiles", {"name": "Dee Tolbridge"})["id"],
    }
    stage.bodies |= {
        "NewCustomField": {"name": "Shirt"},
        "NewPromoCode": code | {"code": "ANOTHER"},
        "NewProfile": {"name": "Eli Tolbridge"},
        "AskForLinks": {"email": "parent@example.com"},
        "OwnEntry": {"tournament_id": event.id, "token": "unknown"},
        "Duplicate": {"starts_on": "2027-06-05"},
        "Repeat": {"frequency": "weekly"},
        "OpenDate": {"on": "2027-03-20"},
        "MoveDate": {"to": "2027-03-21"},
        "MoveNight": {"on": "2027-03-20", "to": "2027-03-21"},
        "CancelNight": {"on": "2027-03-20"},
        "SkipDate": {"on": "2027-03-20"},
        "AskPrice": {"entries": [{"section_id": event.section_id}]},
        "AddRounds": {"rounds": [1]},
        "ShownRounds": {"rounds": [1]},
        "TakePayment": {"amount": "5.00"},
        "SetDesk": {"closed": False},
        "ChangeTeams": {"names": ["Oak"], "to": "Oak School"},
        "Announce": {"subject": "Parking", "message": "Use the north lot."},
    }
