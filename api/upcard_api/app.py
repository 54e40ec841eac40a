"""The Flask application. Gunicorn loads it as `upcard_api.app:create_app()`."""

import flask_smorest
from flask import Flask, request
from flask.typing import ResponseReturnValue
from flask_migrate import Migrate
from werkzeug.exceptions import NotFound
from werkzeug.middleware.proxy_fix import ProxyFix

from upcard_api import backups
from upcard_api.auth import cookies
from upcard_api.auth.limits import limiter
from upcard_api.config import Config
from upcard_api.files.bidi import isolated
from upcard_api.models.base import db
from upcard_api.pages import night as night_pages
from upcard_api.pages import race as race_pages
from upcard_api.pages import season as season_pages
from upcard_api.pages import stats as stats_pages
from upcard_api.pages import styles as styles_pages
from upcard_api.push.causes import tell
from upcard_api.push.settings import PushSettings
from upcard_api.routes import (
    account,
    club_file,
    commands,
    desk,
    events,
    exports,
    imports,
    join,
    lists,
    money,
    night_files,
    people,
    push,
    race,
    referee,
    rule_sets,
    rules_editor,
    rulings,
    series,
    stats,
    sync,
    tv,
)
from upcard_api.routes.blueprint import API
from upcard_api.schema import MIGRATIONS
from upcard_api.store.summaries import count_at_closing
from upcard_api.store.transaction import Listeners
from upcard_api.web import errors, guards, logs, shell
from upcard_api.web.garbage import pace_collections

ROUTES = (
    account,
    club_file,
    commands,
    events,
    exports,
    imports,
    join,
    lists,
    money,
    night_files,
    people,
    push,
    race,
    referee,
    rule_sets,
    rules_editor,
    rulings,
    series,
    stats,
    sync,
    tv,
)
PAGES = (night_pages, race_pages, season_pages, stats_pages, styles_pages, shell)
LISTENERS = Listeners(before_commit=(tell, count_at_closing), after_commit=(backups.after_closing,))


class Api(flask_smorest.Api):  # type: ignore[misc]
    ERROR_SCHEMA = errors.ErrorSchema


def create_app(config: Config | None = None) -> Flask:
    config = config or Config.from_environment()
    if not config.database_url:
        config.data_dir.mkdir(parents=True, exist_ok=True)
    app = logs.LoggedFlask("upcard_api", static_folder=None)
    app.config.update(
        UPCARD=config,
        UPCARD_PUSH=PushSettings.from_environment(),
        SQLALCHEMY_DATABASE_URI=config.database,
        SQLALCHEMY_ENGINE_OPTIONS={"hide_parameters": True, **_pool(config)},
        # Scores must go through even when Redis does not.
        RATELIMIT_IN_MEMORY_FALLBACK_ENABLED=True,
        RATELIMIT_SWALLOW_ERRORS=True,
        RATELIMIT_STORAGE_URI=config.redis_url or "memory://",
        RATELIMIT_STORAGE_OPTIONS={"socket_timeout": 0.5, "socket_connect_timeout": 0.5},
        API_TITLE="Upcard",
        API_VERSION="1",
        OPENAPI_VERSION="3.1.0",
        OPENAPI_URL_PREFIX=API,
    )
    app.jinja_env.finalize = _printed
    if count := config.proxies:
        # Each proxy adds an address, but most replace the scheme and the host. So the last of
        # those is taken, unless there is one for each proxy.
        listed = ProxyFix(app.wsgi_app, x_for=count, x_proto=count, x_host=count)
        app.wsgi_app = ProxyFix(listed, x_for=0, x_proto=1, x_host=1)  # type: ignore[method-assign]
    db.init_app(app)
    Migrate(app, db, directory=str(MIGRATIONS))
    logs.register(app)
    guards.register(app)
    app.extensions["upcard.listeners"] = LISTENERS
    limiter.init_app(app)

    api = Api(app)
    for scheme, cookie in (("phone", cookies.PHONE), ("desk", cookies.DESK)):
        api.spec.components.security_scheme(
            scheme, {"type": "apiKey", "in": "cookie", "name": cookie}
        )
    api.spec.components.security_scheme("script", {"type": "http", "scheme": "bearer"})
    for blueprint in (*(module.blp for module in ROUTES), *desk.BLUEPRINTS):
        api.register_blueprint(blueprint)
    _require_access_rules(app)
    for module in PAGES:
        app.register_blueprint(module.blp)
    errors.register(app)
    app.before_request(_open_the_app)
    pace_collections(busy=False)
    return app


def _pool(config: Config) -> dict[str, int]:
    if config.database.startswith("sqlite"):
        return {"pool_size": 10, "max_overflow": 20}
    return {"pool_size": config.connections, "max_overflow": 0, "pool_pre_ping": True}


def _printed(value: object) -> object:
    """Each value that a page prints. Finished HTML is a subclass of `str`, and is left alone."""
    return isolated(value) if type(value) is str else value


def _require_access_rules(app: Flask) -> None:
    for endpoint, view in app.view_functions.items():
        if not hasattr(view, "access") and not endpoint.startswith("api-docs."):
            raise RuntimeError(f"The route {endpoint} does not say who may call it.")


def _open_the_app() -> ResponseReturnValue | None:
    """The app's own router takes every address that the server has no route for."""
    unrouted = isinstance(request.routing_exception, NotFound)
    return shell.app_file() if unrouted and request.method in ("GET", "HEAD") else None
