"""Refusals that a person can act on. The API serialises them and pages show them on the form."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar


@dataclass(frozen=True)
class FieldError:
    field: str  # a dotted path, such as entries.0.name
    code: str
    message: str


class Problem(Exception):
    status: ClassVar[int] = 500

    def __init__(self, code: str, message: str, *, field: str | None = None) -> None:
        # Only the code becomes the exception's text: a message may name a child, and logs must not.
        super().__init__(code)
        self.code = code
        self.message = message
        self.errors = [FieldError(field, code, message)] if field else []


class NewerFormat(Problem):
    def __init__(self) -> None:
        message = "A later Clubknight saved this. The site's operator needs to update the site."
        super().__init__("newer_format", message)


class Malformed(Problem):
    status = 400


class NotSignedIn(Problem):
    status = 401

    def __init__(self, message: str = "Sign in first.") -> None:
        super().__init__("not_signed_in", message)


class Forbidden(Problem):
    status = 403


class NotFound(Problem):
    status = 404

    def __init__(self, thing: str) -> None:
        super().__init__("not_found", f"We could not find that {thing}.")


class WrongMethod(Problem):
    status = 405

    def __init__(self, allowed: Sequence[str]) -> None:
        super().__init__("method_not_allowed", f"This address takes only {', '.join(allowed)}.")
        self.allowed = allowed


class Conflict(Problem):
    status = 409


class EditConflict(Conflict):
    def __init__(self) -> None:
        super().__init__(
            "edit_conflict",
            "Someone else changed this while you were editing. "
            "Look at their version in another tab, or save again to replace it with yours.",
        )


class TooLarge(Problem):
    status = 413


class Invalid(Problem):
    status = 422

    @classmethod
    def at(cls, field: str, code: str, message: str) -> "Invalid":
        return cls.fields([FieldError(field, code, message)])

    @classmethod
    def fields(cls, errors: Sequence[FieldError]) -> "Invalid":
        problem = cls("invalid", " ".join(error.message for error in errors[:5]))
        problem.errors = list(errors)
        return problem


class IdempotencyMismatch(Invalid):
    def __init__(self) -> None:
        super().__init__(
            "idempotency_mismatch", "This Idempotency-Key was already used with another body."
        )


class TooMany(Problem):
    status = 429
    seconds_to_wait: int | None = None


class Busy(Problem):
    status = 503

    def __init__(self, message: str = "We are very busy just now. Please try again.") -> None:
        super().__init__("busy", message)
