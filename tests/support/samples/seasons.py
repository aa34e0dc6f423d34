"""What walking the season routes needs."""

from tests.support.seasons import EVERYONE, Season


def add_to(stage):
    fields = [{"name": "Quiz"}, {"name": "Online", "outside": True}]
    season = Season(stage.club, rules=[EVERYONE], fields=fields)
    season.link(stage.event)
    outside = {"player_id": stage.parameters["player_id"], "field": "online", "value": "1"}
    category = {"name": "Fair play", "by_hand": True}
    prizes = {"name": "Overall", "amounts": ["10"]}

    def add(path, body):
        return season.admin.post(f"{season.path}/{path}", body)["id"]

    stage.parameters.setdefault("series_id", stage.event.id)
    stage.parameters |= {
        "season_id": season.id,
        "rule_id": season.created["rules"][0]["id"],
        "bonus_field_id": season.created["fields"][0]["id"],
        "bonus_id": add("outside-bonuses", outside),
        "season_category_id": add("categories", category),
        "season_list_id": add("prize-lists", prizes),
    }
    stage.bodies |= {
        "NewSeason": {"name": "Winter League"},
        "NewBonusField": {"name": "Helping out"},
        **dict.fromkeys(["NewRule", "RuleTrial", "RuleToTry", "RuleToSave"], EVERYONE),
        "Recomputation": {"recompute": True},
        "LinkEvent": {"tournament_id": stage.event.id},
        "NewOutsideBonus": outside,
        "NewSeasonCategory": category | {"name": "Newcomers"},
        "NewSeasonPrizeList": prizes,
    }
