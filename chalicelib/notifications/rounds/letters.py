"""One address's letter, and what it has been told once that is sent."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property

from chalicelib.clubs.models import Club
from chalicelib.clubs.page.letterhead import from_club
from chalicelib.core.clock import say_time
from chalicelib.gateways.context import Context
from chalicelib.hall.work_out import WorkedOut
from chalicelib.notifications import wording
from chalicelib.notifications.models import LastLetter, MailKind, Told
from chalicelib.notifications.opt_outs import opt_out_url
from chalicelib.notifications.rounds import seats
from chalicelib.notifications.rounds.finishes import UNPLACED, FinalWord, finishes_in
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.prizes.winners.award_prizes import award_prizes
from chalicelib.registrations.models import Entry, EntryStatus
from chalicelib.registrations.tokens import entry_url

# A director who types in an old tournament writes to nobody.
_BOARDS_TOLD_FOR = timedelta(hours=6)  # after its last day
_FINISHES_TOLD_FOR = timedelta(days=14)


@dataclass(frozen=True)
class RoundLetters:
    ctx: Context
    club: Club
    event: WorkedOut

    def to(self, family: Sequence[Entry], told: Told) -> tuple[Letter, Told] | None:
        """None if there is no news for them."""
        is_over = self.event.standings.is_completed
        return self._of_finishes(family, told) if is_over else self._of_seats(family, told)

    def _of_seats(self, family: Sequence[Entry], told: Told) -> tuple[Letter, Told] | None:
        tournament, now = self.event.tournament, self.ctx.now()
        by_entry = {entry.id: news for entry in family if (news := self._seat_news(entry, told))}
        if not by_entry or now > tournament.ends_at + _BOARDS_TOLD_FOR:
            return None
        news = [each for its in by_entry.values() for each in its]
        is_correction = any(each.is_correction for each in news)
        as_of = f"As of {say_time(now, tournament.zone)}."  # mail can arrive out of order
        letter = self._letter(
            family,
            f"Correction. {seats.headline(news)}" if is_correction else seats.headline(news),
            f"{as_of} This replaces what we sent before." if is_correction else as_of,
            [(each.card.name, seats.say_seat(tournament, each, now)) for each in news],
        )
        marks = {key: seats.once_told(told.seats.get(key, {}), it) for key, it in by_entry.items()}
        last = LastLetter(rounds={key: [it.round for it in its] for key, its in by_entry.items()})
        return letter, told.revised(seats=told.seats | marks, last=last)

    def _seat_news(self, entry: Entry, told: Told) -> list[seats.SeatNews]:
        card = self.event.cards.get(entry.id)
        if not card or entry.status is not EntryStatus.REGISTERED:
            return []
        section = next(each for each in self.event.outline.sections if each.id == card.section_id)
        return seats.news_for(card, section, told.seats.get(entry.id, {}))

    def _of_finishes(self, family: Sequence[Entry], told: Told) -> tuple[Letter, Told] | None:
        is_recent = self.ctx.now() < self.event.tournament.ends_at + _FINISHES_TOLD_FOR
        finishes = [
            (entry, self._finishes.get(entry.id, UNPLACED))
            for entry in family
            if entry.id in told.finishes or (is_recent and entry.id in self._finishes)
        ]
        news = [(entry, its) for entry, its in finishes if its.mark != told.finishes.get(entry.id)]
        if not news:
            return None
        is_correction = any(entry.id in told.finishes for entry, _ in news)
        letter = self._letter(
            family,
            "Correction. Final results" if is_correction else "Final results",
            "The results or the prizes have been corrected. This replaces what we sent before."
            if is_correction
            else "Thank you for playing.",
            [(str(entry.player.name), finish.words) for entry, finish in news],
        )
        marks = {entry.id: finish.mark for entry, finish in news}
        return letter, told.revised(
            finishes=told.finishes | marks, last=LastLetter(finishes=[*marks])
        )

    @cached_property
    def _finishes(self) -> dict[str, FinalWord]:
        event = self.event
        return finishes_in(award_prizes(event.tournament, event.plan, event.standings))

    def _letter(
        self, family: Sequence[Entry], heading: str, opening: str, facts: list[tuple[str, str]]
    ) -> Letter:
        tournament, first = self.event.tournament, family[0]
        own_page = LetterLink(label="See the games and score", url=entry_url(self.ctx, first))
        letter = Letter(
            to=str(first.email),
            subject=f"{heading} · {tournament.name}",
            heading=heading,
            paragraphs=[opening],
            facts=facts,
            of_a_round=True,
            button=wording.family_link(self.ctx, first) if family[1:] else own_page,
            footnote=f"Sent by {self.club.name} to those who play in {tournament.name}.",
            unsubscribe_url=opt_out_url(self.ctx, self.club.id, MailKind.ROUNDS, str(first.email)),
        )
        return from_club(self.ctx, self.club, letter)
