"""What walking the prize routes needs."""


def add_to(stage):
    director, path = stage.event.director, stage.event.path
    entry_id = stage.parameters["entry_id"]
    stage.bodies |= {
        "NewPrizeList": {"amounts": ["50", "0"]},
        "ListsForEverySection": {"section_id": stage.event.section_id},
        "MoveInList": {"position": 1},
        "NewCategory": {"name": "Under 12", "criteria": {"max_age": 11}},
        "NewExclusion": {"competitor_id": entry_id, "reason": "House player"},
    }
    category = director.post(f"{path}/categories", {"name": "Fair play", "by_hand": True})
    prizes = {"amounts": ["25"], "section_id": stage.event.section_id}
    stage.parameters |= {
        "prize_list_id": director.post(f"{path}/prize-lists", prizes)["id"],
        "prize_category_id": category["id"],
        "competitor_id": entry_id,
        "line_id": "1",
    }
