"""Tests draw the same lots in every run, so a failure can be replayed."""

import os
from random import Random
from unittest.mock import patch

import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def _same_ids(*seed):
    """Seatings and draws follow from ids. A server in another process still makes random ones."""
    luck = os.environ.get("UPCARD_LUCK", "")
    return patch("upcard_api.models.base.secrets", Random(repr((luck, *seed))))


@pytest.hookimpl(wrapper=True)
def pytest_fixture_setup(fixturedef, request):
    with _same_ids(request.node.nodeid, fixturedef.argname, request.param_index):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    with _same_ids(item.nodeid):
        return (yield)
