"""Which of the club's members, or of the players whom they manage, a row means."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from chalicelib.players.grades import GRADES
from chalicelib.players.models import PlayerDetails
from chalicelib.players.profiles import MemberProfile

_YOUNG = GRADES[: GRADES.index("9")]


class Members:
    def __init__(self, members: Iterable[MemberProfile], emails: Iterable[str | None]) -> None:
        self._rows_with = Counter(emails)
        self._by_uscf_id: dict[str, list[MemberProfile]] = defaultdict(list)
        self._by_email: dict[str, list[MemberProfile]] = defaultdict(list)
        for member in members:
            self._by_email[member.email].append(member)
            if uscf_id := member.profile.details.uscf_id:
                self._by_uscf_id[uscf_id].append(member)

    def meant_by(self, player: PlayerDetails, email: str | None) -> list[MemberProfile]:
        """More than one only where they are recorded with the same US Chess ID."""
        if by_id := self._by_uscf_id.get(player.uscf_id or ""):
            return by_id
        family = [
            member
            for member in self._by_email.get(email or "", [])
            if not (player.uscf_id and member.profile.details.uscf_id)  # so it is another's
        ]
        # A parent's address stands beside each child's name, so only the name tells them apart.
        named = [each for each in family if each.profile.details.name.folded == player.name.folded]
        own = [each for each in family if each.profile.is_own and self._may_be(each, player)]
        return named[:1] or own

    def _may_be(self, member: MemberProfile, player: PlayerDetails) -> bool:
        name = member.profile.details.name
        if not str(name):  # they never gave one, so only a lone adult's row is taken for theirs
            return self._rows_with[member.email] == 1 and player.grade in (None, "Adult")
        # Daniela in grade 2 is Daniel's daughter, and not a slip for his name.
        is_their_child = player.grade in _YOUNG and member.profile.details.grade not in _YOUNG
        is_alike = name.suffix == player.name.suffix and name.is_like(player.name)
        return not str(player.name) or (is_alike and not is_their_child)

    def holder_of(self, email: str | None) -> str | None:
        """The name of the member whose address it is."""
        own = (each for each in self._by_email.get(email or "", []) if each.profile.is_own)
        return next((str(each.profile.details.name) or each.email for each in own), None)


def as_member(player: PlayerDetails, member: MemberProfile) -> PlayerDetails:
    """Only who they are. The rest of a profile is shown where a section asks for it."""
    saved = member.profile.details
    return player.but(
        name=saved.name if str(saved.name) else player.name,
        profile_id=member.profile.id,
        uscf_id=player.uscf_id or saved.uscf_id,
        fide_id=player.fide_id or saved.fide_id,
        nwsrs_id=player.nwsrs_id or saved.nwsrs_id,
    )
