"""Hebrew and Arabic names leave each line in its order, as the browser really draws it."""

from e2e.hall import uneven
from tests.support import cashier
from tests.support.league import new_season

NAMES = ["דוד כהן", "فاطمة", "שרה", "محمد علي", "רות", "ليلى", "משה", "يوسف"]
PAPERS = ("cards", "seating", "rounds", "sheets", "standings")

_OUT_OF_ORDER = r"""names => {
  const piece = new RegExp(`${names.join("|")}|\\d+`, "g");
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const blockOf = node => /^(inline|contents)$/.test(getComputedStyle(node).display)
    ? blockOf(node.parentElement) : node;
  const last = new Map(), wrong = [];
  let seen = 0;
  while (texts.nextNode()) {
    const node = texts.currentNode, block = blockOf(node.parentElement);
    if (block.closest(".unseen, svg")) continue;
    for (const { 0: text, index } of node.data.matchAll(piece)) {
      const range = new Range();
      range.setStart(node, index);
      range.setEnd(node, index + text.length);
      const [box] = range.getClientRects(), before = last.get(block);
      if (!box) continue;
      seen += names.includes(text);
      const sameLine = before && Math.abs(box.bottom - before.bottom) < box.height / 2;
      if (sameLine && box.left < before.left) wrong.push(block.textContent);
      last.set(block, box);
    }
  }
  return { seen, wrong };
}"""


def check(screen, name):
    screen.page.wait_for_function(f"names => ({_OUT_OF_ORDER})(names).seen > 0", arg=NAMES)
    screen.shot(f"rtl-{name}")
    assert screen.page.evaluate(_OUT_OF_ORDER, NAMES)["wrong"] == [], name


def test_a_right_to_left_name_moves_no_score(organizer, phones):
    night = organizer.night(NAMES, rounds=2)
    first, second = night.tables(1)
    night.play(first, "Ann made x5, Bo made x3")
    phone = phones().join(night.code, night.names()[first.seats[1]])
    check(phone, "check")
    night.rule(first, 6, 2)
    cashier.enter_scores(night, [second], uneven)
    phone.sees("The organizer changed your score")
    check(phone, "message")
    for path in ("score", "standings", "stats"):
        check(phone.open(f"/e/{night.id}/{path}"), path)

    desk = phones(viewport={"width": 1280, "height": 720}).sign_in(organizer)
    for path in ("", f"game/{first.key}", "history", *(f"print/{each}" for each in PAPERS)):
        check(desk.open(f"/desk/e/{night.id}/{path}"), "desk-" + path.replace("/", "-")[:16])
    check(desk.open(f"/tv/{night.public_id}"), "tv")

    season = new_season(organizer, teams=0, schedule=False)
    season.add(*({"name": NAMES[at], "players": [f"A {at}", f"B {at}"]} for at in range(4)))
    season.call("POST", "schedule", {})
    season.match(1, *season.matches(1)[0], (10, 4))
    for path in ("standings", "schedule", "results", f"team/{season.ids[NAMES[0]]}"):
        check(phone.open(f"/p/{season.public_id}/{path}"), path[:4])
