"""Settings, read once from the environment."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import cast
from urllib.parse import urlsplit

from flask import current_app

from upcard_engine import Fault


@dataclass(frozen=True)
class Config:
    data_dir: Path = Path("data")
    database_url: str = ""
    """Empty for SQLite in `data_dir`."""
    secret_key: str = field(default="", repr=False)
    """Empty to make one and keep it in the database."""
    public_url: str = ""
    """The address in links and QR codes. Empty to use the one that the request came to."""
    hall_url: str = ""
    """This machine's address on the local network, for an organizer who browses to localhost."""
    open_sign_up: bool = False
    poll_seconds: float = 3.0
    proxies: int = 0
    """How many proxies in front may set X-Forwarded-For, -Proto and -Host."""
    redis_url: str = field(default="", repr=False)
    connections: int = 4
    """The most that one process opens to PostgreSQL. A small plan allows 20 in all."""

    @staticmethod
    def from_environment(env: Mapping[str, str] = os.environ) -> "Config":
        return Config(
            data_dir=Path(env.get("UPCARD_DATA") or "data"),
            database_url=env.get("DATABASE_URL", ""),
            secret_key=env.get("UPCARD_SECRET_KEY", ""),
            public_url=_address(env, "UPCARD_URL"),
            open_sign_up=env.get("UPCARD_OPEN_SIGN_UP", "").lower() in ("1", "true", "yes"),
            poll_seconds=_number(env, "UPCARD_POLL_SECONDS", 3, 0.1, 10),
            proxies=int(_number(env, "UPCARD_PROXIES", 0, 0, 5)),
            redis_url=env.get("REDIS_URL", ""),
            connections=int(_number(env, "UPCARD_DATABASE_CONNECTIONS", 4, 2, 100)),
        )

    @property
    def database(self) -> str:
        if not self.database_url:
            return f"sqlite:///{(self.data_dir / 'upcard.db').resolve()}"
        scheme, _, rest = self.database_url.partition("://")
        postgres = scheme in ("postgres", "postgresql")
        return f"postgresql+psycopg://{rest}" if postgres else self.database_url


def config() -> Config:
    return cast(Config, current_app.config["UPCARD"])


def _number(env: Mapping[str, str], name: str, default: float, least: float, most: float) -> float:
    try:
        value = float(env.get(name) or default)
    except ValueError:
        value = float("nan")
    if not least <= value <= most:
        raise Fault("bad_setting", f"{name} must be a number from {least} to {most}.")
    return value


def _address(env: Mapping[str, str], name: str) -> str:
    value = env.get(name, "").rstrip("/")
    parts = urlsplit(value)
    if value and (parts.scheme not in ("http", "https") or not parts.netloc or parts.path):
        raise Fault("bad_setting", f"{name} must look like https://euchre.example.org.")
    return value
