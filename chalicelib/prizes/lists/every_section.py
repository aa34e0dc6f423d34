"""One section's prize lists, given to all the others. No I/O."""

from collections.abc import Sequence

from chalicelib.core.ids import new_code
from chalicelib.core.models import replacing
from chalicelib.prizes.models import PrizeList


def in_every_section(
    lists: list[PrizeList], source_id: str, section_ids: Sequence[str]
) -> list[PrizeList]:
    """A section's list for the same thing is brought into line, so doing it twice adds nothing.
    Its other lists stay."""
    models = [each for each in lists if each.section_id == source_id]
    for section_id in (each for each in section_ids if each != source_id):
        own = [each for each in lists if each.section_id == section_id]
        for model in models:
            copy = model.but(id=new_code(), section_id=section_id)
            if twin := next((each for each in own if _purpose(each) == _purpose(model)), None):
                own.remove(twin)
                lists = replacing(lists, copy.but(id=twin.id, erased_ids=twin.erased_ids))
            else:
                lists = [*lists, copy]
    return lists


def _purpose(prizes: PrizeList) -> tuple[object, ...]:
    return prizes.kind, prizes.category_id, prizes.board, prizes.name
