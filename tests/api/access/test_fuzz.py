"""No request gets a 5xx, and nothing that was accepted breaks a later reading."""

import json
from dataclasses import replace
from functools import partial
from random import Random
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from tests.support.driver import Client, Reply
from tests.support.hostile import LENGTH, SEED, TEXTS, spoiled
from tests.support.routes import READINGS, ROUTES, name_of
from upcard_api.auth.limits import limiter
from upcard_api.web.fields import ID_PATTERN

OPERATIONS = [name for name in ROUTES if " /" not in name and name != "GET openapi.json"]
_UNGUESSABLE = ("preview", "token", "closing", "current", "key")


class Trial:
    """One route, in the state where its usual request works."""

    def __init__(self, site, name):
        self.site, self.route, self.club = site, ROUTES[name], site.ours
        self.request = self.route.request(name, self.club)
        self.before, self.chance = site.stored(), Random(f"{SEED} {name}")
        self.statuses = set()

    def attempt(self, send):
        """Putting the database back is slow, so it waits until a change may be in the way."""
        spent, writes = not self.site.holds(self.before), self.site.commits
        limiter.reset()
        reply = send()
        if spent and 400 <= reply.status < 500 and b'"fields"' not in reply.data:
            self.site.put_back(self.before)
            reply = send()
        assert reply.status < 500, reply.data
        assert reply.status != 429, "A rate limit stood between the fuzzer and the route."
        if reply.status < 400 and self.site.commits > writes:
            self._read_back(reply.json if reply.data.startswith(b"{") else {})
        self.statuses.add(reply.status)

    def _read_back(self, reply):
        """The event that was changed or made: its snapshot, and one other reading at random."""
        event = getattr(self.club, self.route.on)
        path = {"event_id": event.id, "public_id": event.public_id}
        if {"id", "public_id"} <= reply.keys():
            path = {"event_id": reply["id"], "public_id": reply["public_id"]}
        for name in ("GET ~/snapshot", self.chance.choice(READINGS)):
            reading = ROUTES[name].request(name, self.club)
            assert reading.send(self.club.organizer, **path).status < 500, name


@pytest.fixture(scope="module")
def operations(made_site):
    """The OpenAPI document as served, with real ids among those that an id field may hold."""
    club = made_site.ours
    ids = [*list(club.people.values())[:8], *club.season.ids.values(), club.night.rules_id]

    def with_real_ids(schema):
        is_id = schema.get("pattern") == ID_PATTERN
        return {"anyOf": [{"enum": ids}, schema]} if is_id else schema

    served = Client(made_site.app).send("GET", "openapi.json").data
    document = json.loads(served, object_hook=with_real_ids)
    # The document leaves these unchecked, so that one bad item cannot block the rest.
    for items, kind in (("cards", "Card"), ("rulings", "Ruling")):
        sync = document["components"]["schemas"]["Sync"]["properties"]
        sync[items] |= {"items": {"$ref": f"#/components/schemas/{kind}"}, "maxItems": 3}
    schema = schemathesis.openapi.from_dict(document)
    schema.app, schema.location = made_site.app, "/api/v1/openapi.json"
    found = (each.ok() for each in schema.get_all_operations())
    return {
        name_of(each.method.upper(), each.path.replace("{", "<").replace("}", ">")): each
        for each in found
    }


def test_the_document_has_every_route_of_the_api(operations):
    assert set(operations) == set(OPERATIONS)


def _called(case, browser):
    reply = case.call(session=browser.http)
    return Reply(reply.status_code, reply.headers, reply.content)


@pytest.mark.parametrize("name", OPERATIONS)
def test_schemathesis_finds_no_server_error(site, operations, name):
    trial, operation = Trial(site, name), operations[name]
    usual, path = trial.request.parts.get("json", {}), trial.request.path
    kinds = [operation.as_strategy(path_parameters=path)]
    if operation.body or operation.query:
        kinds += [kinds[0], operation.as_strategy(GenerationMode.NEGATIVE, path_parameters=path)]
    if path:
        kinds.append(operation.as_strategy())
    examples = (6 if operation.body else 2) * LENGTH

    @seed(SEED)
    @settings(max_examples=examples, phases=[Phase.generate], suppress_health_check=HealthCheck)
    @given(st.sampled_from(kinds).flatmap(lambda kind: kind))
    def run(case):
        if isinstance(case.body, dict):
            case.body = case.body | {key: usual[key] for key in _UNGUESSABLE if key in usual}
        assert _called(case, Client(site.app)).status < 500
        trial.attempt(partial(_called, case, trial.route.caller(site.ours)))

    run()
    assert trial.statuses - {401, 403}, "It never got past the guard."


def test_any_address_at_all_opens_the_app_or_is_not_found(site):
    for text in (*map(quote, TEXTS), "%FF", "..%2F..%2Fapp.py", "a/" * 3000):
        for address in (f"/{text}", f"/assets/{text}", f"/api/v1/{text}"):
            reply = Client(site.app).send("GET", address)
            assert reply.status == 404 or reply.data == b"In place of the built app.", address


@pytest.mark.parametrize("name", ROUTES)
def test_a_request_that_works_is_safe_with_any_one_part_spoiled(site, name):
    """Schemathesis seldom gets this far in, and it never sends a lone surrogate."""
    trial, failures = Trial(site, name), []
    request, browser = trial.request, trial.route.caller(site.ours)
    every = list(spoiled({"path": request.path, **request.parts}))
    for what, parts in Random(SEED).sample(every, min(len(every), 6 * LENGTH**2)):
        try:
            trial.attempt(
                partial(replace(request, path=parts.pop("path"), parts=parts).send, browser)
            )
        except Exception as error:
            failures.append(f"{what}: {error!a:.200}")
            site.put_back(trial.before)
    assert not failures, "\n".join(failures)
