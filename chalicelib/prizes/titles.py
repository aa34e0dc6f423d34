from chalicelib.prizes.models import ListKind, PrizeList, PrizePlan
from chalicelib.tournaments.models import Tournament

_NAMES = {
    ListKind.GENERAL: "Overall",
    ListKind.BEST_FEMALE: "Best Female Performance",
    ListKind.TEAM: "Teams",
    ListKind.SCHOOL: "Schools",
    ListKind.UPSET: "Biggest upset",
}


def title_of(
    tournament: Tournament, plan: PrizePlan, prizes: PrizeList, quad: int | None = None
) -> str:
    """The section is named only where there is another."""
    name = prizes.name or _NAMES.get(prizes.kind) or f"Board {prizes.board}"
    if prizes.kind is ListKind.CATEGORY:
        name = prizes.name or plan.category(prizes.category_id).name
    where = [f"Quad {quad}"] if quad else []
    if prizes.section_id and [each.id for each in tournament.sections] != [prizes.section_id]:
        where.insert(0, tournament.section_name(prizes.section_id))
    return f"{', '.join(where)}: {name}" if where else name
