"""The door's steps, through the API and the public page."""

from tests.support.driver import Client


def add(night, *names, **more):
    return night.call("POST", "players", {"names": list(names)} | more)


def sign_up(night, name, client=None, **answers):
    client = client or Client(night.client.target)
    return client.send("POST", f"/p/{night.public_id}", data={"name": name} | answers)


def statuses(night, *names):
    """Of those named, in that order. With no names, everyone's, by name."""
    roster = night.snapshot()["roster"]
    found = {roster["names"][each["id"]]: each["status"] for each in roster["entrants"]}
    return [found[name] for name in names] if names else found
