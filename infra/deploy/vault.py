"""The stack's own parameters in SSM. CloudFormation knows nothing of them."""

from contextlib import suppress
from typing import Any, Protocol


class Clients(Protocol):
    def client(self, service: str) -> Any: ...


class Vault:
    def __init__(self, account: Clients, stack_name: str) -> None:
        self._ssm = account.client("ssm")
        self._path = f"/{stack_name}"

    def get(self, name: str) -> str | None:
        try:
            found = self._ssm.get_parameter(Name=f"{self._path}/{name}", WithDecryption=True)
        except self._ssm.exceptions.ParameterNotFound:
            return None
        return str(found["Parameter"]["Value"])

    def put(self, name: str, value: str) -> None:
        self._ssm.put_parameter(
            Name=f"{self._path}/{name}", Value=value, Type="SecureString", Overwrite=True
        )

    def delete(self, name: str) -> None:
        with suppress(self._ssm.exceptions.ParameterNotFound):
            self._ssm.delete_parameter(Name=f"{self._path}/{name}")

    def differences(self, wanted: dict[str, str]) -> dict[str, str]:
        return {name: value for name, value in wanted.items() if self.get(name) != value}
