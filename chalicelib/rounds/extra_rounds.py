"""A round robin or quads that takes more rounds than the players were told. No I/O."""

from chalicelib.core.words import counted
from chalicelib.pairing.round_robin import quad_sizes
from chalicelib.results.section_results import SectionInPlay
from chalicelib.rounds.by_hand import at_the_tables
from chalicelib.tournaments.formats import SectionFormat


def say_extra_rounds(in_play: SectionInPlay) -> str | None:
    table, section = in_play.results.table, in_play.section
    announced = in_play.tournament.as_for(section.id).rounds
    is_over = table.has_only_places or (table.rounds_paired and not in_play.games_going_on)
    if is_over or not (announced and in_play.is_paired_at_once):
        return None
    told = f"but the public page says {announced}."
    if table.rounds_paired:
        needed = section.announced(table.rounds_paired)
        quad = next((p.quad for p in table.players if table.rounds_paired in p.games), None)
        who = f"Quad {quad}" if quad else "It"
        said = f"{who} plays {needed} rounds, {told} Tell its players."
        return said if needed > announced else None
    players, is_quads = len(at_the_tables(in_play)), section.format is SectionFormat.QUADS
    largest = max(quad_sizes(players)) if is_quads else players
    if (needed := largest - 1 + largest % 2) <= announced:
        return None
    if is_quads and largest == 5:
        return (
            f"{players} players make a group of five, which plays 5 rounds, {told} "
            "One more player, such as a house player, avoids that."
        )
    return f"{counted(players, 'player')} need {needed} rounds, {told} Change that under Setup."
