"""Whether a fee is a player's to take, and how far that rests on their own word. No I/O."""

from dataclasses import dataclass

from chalicelib.players.criteria import Traits
from chalicelib.players.models import FEDERATIONS, PlayerDetails, Title
from chalicelib.tournaments.fees.only_for import OnlyFor
from chalicelib.tournaments.models import PaymentOption, Section, Tournament


@dataclass(frozen=True)
class Applicant:
    """Someone who is choosing a fee for themselves."""

    player: PlayerDetails
    is_member: bool | None = False  # None: a member enters them, and nothing says that they are
    is_re_entering: bool = False
    claimed_title: Title | None = None


def is_theirs(
    tournament: Tournament, section: Section, option: PaymentOption, applicant: Applicant | None
) -> bool | None:
    """None where it cannot be told: an answer is missing, a federation has yet to reply, or
    only whoever enters them is known to be a member."""
    if not (only_for := option.only_for):
        return True
    if not applicant or only_for.directors:
        return False
    if only_for.re_entries and not applicant.is_re_entering:
        return False
    player = applicant.player
    if not _has_titling_id(player):
        player = player.but(title=player.title or applicant.claimed_title)
        if only_for.titles and not player.title:
            return False
    verdicts = set(_verdicts(tournament, section, only_for, player).values())
    if only_for.members:
        verdicts.add(applicant.is_member)
    return False if False in verdicts else None if None in verdicts else True


def why_not_theirs(option: PaymentOption, only_for: OnlyFor, applicant: Applicant | None) -> str:
    message = f"“{option.description}” is only for {only_for.who}."
    if not applicant or not only_for.is_public:
        return message
    if only_for.members and applicant.is_member is False:
        return (
            f"{message} Give the name and email address that the membership is under, or sign in."
        )
    if only_for.titles and not (_has_titling_id(applicant.player) or applicant.claimed_title):
        return f"{message} Enter the ID that shows it, or give the title for a director to check."
    if not applicant.player.federation_ids and "rating" in only_for.rules():
        return f"{message} Enter the ID that shows it, or choose another fee."
    return f"{message} Choose another fee."


def doubt_about(
    tournament: Tournament,
    section: Section,
    option: PaymentOption,
    player: PlayerDetails,
    *,
    membership_unproven: bool = False,
) -> str | None:
    """What a director should check about a fee that the player took."""
    if not (only_for := option.only_for):
        return None
    verdicts = _verdicts(tournament, section, only_for, player)
    if False in verdicts.values():
        problem = "By what is known now, this player is not one."
    elif None in verdicts.values() or verdicts.keys() - _on_record(section, player):
        problem = "No official record confirms that of this player."
    elif only_for.members and membership_unproven:
        problem = "The club’s list did not show this player as one."
    else:
        return None
    return f"“{option.description}” is only for {only_for.who}. {problem}"


def _verdicts(
    tournament: Tournament, section: Section, only_for: OnlyFor, player: PlayerDetails
) -> dict[str, bool | None]:
    traits = Traits.of(player, section.rating_of(player))
    if (year := _official_birth_year(player)) and not (traits.birth_date or "").startswith(year):
        traits = traits._replace(birth_date=year)
    met = only_for.verdicts(traits, tournament.starts_on)
    if not traits.rating and player.is_unverified:
        met["rating"] = None
    met = {trait: met[trait] for trait in only_for.rules()}
    if only_for.titles:
        is_open = player.is_unverified or not (player.title or _has_titling_id(player))
        met["title"] = player.title in only_for.titles or (None if is_open else False)
    return met


def _has_titling_id(player: PlayerDetails) -> bool:
    return bool(player.fide_id or player.uscf_id)


def _official_birth_year(player: PlayerDetails) -> str | None:
    records = filter(None, map(player.record_at, FEDERATIONS))
    return next((str(record.birth_year) for record in records if record.birth_year), None)


def _on_record(section: Section, player: PlayerDetails) -> set[str]:
    """The traits that a federation vouches for. Ids are public, so the name must be theirs too."""
    name = player.official_name
    if not name or not name.is_like(player.name) or player.is_unverified:
        return set()
    vouched = {
        "title": True,
        "rating": section.rating_of(player) == section.rating_of(player.but(rating=None)),
        "birth_date": _official_birth_year(player),
        "gender": player.but(gender=None).gender_on_record.gender == player.gender_on_record.gender,
    }
    return {trait for trait, is_vouched in vouched.items() if is_vouched}
