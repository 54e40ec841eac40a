"""A desk never has a new app and no engine for it."""

from e2e.engine.in_page import start, stored

UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const next = registration.installing ?? registration.waiting;
  while (next.state === "installing") await new Promise((on) => (next.onstatechange = on));
  return next.state;
}"""
TAKE_OVER = """async () => {
  const next = (await navigator.serviceWorker.getRegistration()).waiting;
  next.postMessage("take over");
  while (next.state !== "activated") await new Promise((on) => (next.onstatechange = on));
}"""


def test_an_update_brings_only_the_files_that_changed_and_removes_the_old(phones, host):
    phone = phones(host.url, engine=True)
    assert start(phone) == "ready"
    before, _ = host.engine_files(), host.downloaded()
    next_version = host.update()
    assert phone.page.evaluate(UPDATE) == "installed"
    assert host.downloaded() == ["upcard.zip.gz"]
    assert stored(phone) == before | host.engine_files()

    phone.offline()
    phone.page.evaluate(TAKE_OVER)
    assert start(phone, next_version) == "ready"
    assert stored(phone) == host.engine_files() != before


def test_an_update_whose_engine_is_cut_off_leaves_the_old_app_and_its_engine(phones, host):
    phone = phones(host.url, engine=True)
    assert start(phone) == "ready"
    host.update()
    host.faults["upcard.zip.gz"] = lambda reply, file: reply.send(file[:1000])
    assert phone.page.evaluate(UPDATE) == "redundant"
    phone.offline()
    assert start(phone) == "ready"


def test_an_update_that_arrived_before_the_phone_was_a_desk_gets_its_engine_too(phones, host):
    phone = phones(host.url, engine=True).open("/")
    phone.ready_for_offline()
    next_version = host.update(keep_old=True)
    assert phone.page.evaluate(UPDATE) == "installed"
    assert host.downloaded() == [], "Until now it is a player's phone."
    assert start(phone) == "ready"

    phone.offline()
    phone.page.evaluate(TAKE_OVER)
    assert start(phone, next_version) == "ready"
