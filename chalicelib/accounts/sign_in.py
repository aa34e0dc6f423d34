"""Signing in by an emailed link that works once."""

from dataclasses import dataclass
from datetime import timedelta

from chalicelib.accounts import store
from chalicelib.accounts.commands import ExchangeLink, RequestLink
from chalicelib.accounts.credentials import Issued, issue_session, issue_token
from chalicelib.accounts.models import Account, Mailbox, SignInLink
from chalicelib.accounts.profile import my_account
from chalicelib.core.errors import Conflict, Forbidden, TooMany
from chalicelib.core.ids import digest, new_id, new_secret
from chalicelib.gateways.actions import Action
from chalicelib.gateways.allowances import MailAllowance
from chalicelib.gateways.context import Context, rereading
from chalicelib.outbox.models import Letter, LetterLink
from chalicelib.outbox.post import post_letter

LINK_MINUTES = 30
MOST_LINKS = 5
WINDOW_MINUTES = 15
LINKS = MailAllowance("sign-in links", 15, "Use the latest one, or try again on mobile data.")


@dataclass(frozen=True)
class SignedIn:
    session_secret: str
    next_path: str | None


@rereading
def request_link(ctx: Context, command: RequestLink, *, account_id: str | None = None) -> None:
    """Does the same for every address, so that it tells nobody who has an account."""
    mailbox = store.find_mailbox(ctx.table, command.email)
    since = ctx.now() - timedelta(minutes=WINDOW_MINUTES)
    recent = [at for at in mailbox.links_sent_at if at > since] if mailbox else []
    if len(recent) >= MOST_LINKS:
        raise TooMany(
            "too_many_links",
            f"We send at most {MOST_LINKS} links to an address in {WINDOW_MINUTES} minutes. "
            "Use the latest one, or try again later.",
            field="email",
        )
    mailbox = mailbox.revised() if mailbox else Mailbox(email=command.email)
    url, saving = new_link(ctx, command, account_id)
    ctx.table.commit(
        store.save_mailbox(mailbox.but(links_sent_at=[*recent, ctx.now()])),
        saving,
        post_letter(ctx, _letter(ctx, command.email, url)),
        *LINKS.spending(ctx, command.email),
    )


def add_email(ctx: Context, command: RequestLink) -> None:
    """For an account made through a chess site. The address is its own once the link is used."""
    actor = ctx.require_actor()
    if actor.email:
        raise Conflict("has_email", "Your account already has an email address.")
    request_link(ctx, command, account_id=actor.id)


def new_link(
    ctx: Context, command: RequestLink, account_id: str | None = None
) -> tuple[str, Action]:
    secret = new_secret()
    link = SignInLink(
        secret_hash=digest(secret),
        email=command.email,
        next_path=command.next,
        account_id=account_id,
        expires_at=ctx.now() + timedelta(minutes=LINK_MINUTES),
    )
    return ctx.url(f"/sign-in/{secret}"), store.save_link(link)


def _letter(ctx: Context, email: str, url: str) -> Letter:
    return Letter(
        to=email,
        subject="Your Clubknight sign-in link",
        heading="Sign in to Clubknight",
        paragraphs=[f"This link works once, for the next {LINK_MINUTES} minutes."],
        button=LetterLink(label="Sign in", url=url),
        footnote="If you did not ask for it, you can ignore this email.",
        useless_after=ctx.now() + timedelta(minutes=LINK_MINUTES),
    )


def find_usable_link(ctx: Context, secret: str) -> SignInLink | None:
    """Changes nothing, since mail scanners open every link."""
    link = store.find_link(ctx.table, secret)
    return link if link and link.expires_at > ctx.now() else None


@rereading
def sign_in(ctx: Context, secret: str) -> SignedIn:
    link, account_id, spending = _spend_link(ctx, secret)
    session = issue_session(ctx, account_id)
    ctx.table.commit(*spending, *session.actions)
    return SignedIn(session.secret, link.next_path)


@rereading
def exchange_link(ctx: Context, command: ExchangeLink) -> Issued:
    """How a script gets its first API token."""
    _, account_id, spending = _spend_link(ctx, command.link_token)
    token = issue_token(ctx, account_id, command.name)
    ctx.table.commit(*spending, *token.actions)
    return token


def _spend_link(ctx: Context, secret: str) -> tuple[SignInLink, str, list[Action]]:
    link = find_usable_link(ctx, secret)
    if not link:
        raise Forbidden("link_expired", "That link has been used or has expired. Ask for another.")
    mailbox = store.find_mailbox(ctx.table, link.email)
    if mailbox and mailbox.account_id:
        return link, mailbox.account_id, [store.remove_link(link)]
    account = _account_for(ctx, link)
    mailbox = mailbox.revised() if mailbox else Mailbox(email=link.email)
    creating = [store.save_account(account), store.save_mailbox(mailbox.but(account_id=account.id))]
    return link, account.id, [store.remove_link(link), *creating]


def _account_for(ctx: Context, link: SignInLink) -> Account:
    # Only in the hands of the account that asked. Otherwise a stranger could have a link sent to
    # someone, and share the account that they went on to use.
    if ctx.actor and ctx.actor.id == link.account_id and not (mine := my_account(ctx)).email:
        return mine.revised(email=link.email)
    return Account(id=new_id(), email=link.email, created_at=ctx.now())
