"""Every screen that a player meets at a night, in each of its states."""

from e2e.reach.audit import visit
from tests.support.cashier import close, enter_scores
from tests.support.driver import NAMES

PLAYERS = ["Bartholomew Kowalczyk", *NAMES[:8]]


def test_the_audit_finds_planted_faults(phones, audit):
    phone = phones().open("/quick")
    phone.sees("Start the game")
    phone.page.evaluate("""() => {
      const plant = (tag, words, style) => {
        const made = document.querySelector("main").appendChild(document.createElement(tag));
        made.textContent = words;
        made.style.cssText = style;
      };
      plant("button", "", "min-height: 30px");
      plant("button", "Over", "margin-top: -20px");
      plant("p", "Dim", "color: #222");
      plant("p", "Renege", "width: 2rem");
      plant("p", "Wide", "width: 12rem");
      document.activeElement.blur();
    }""")
    audit(phone, "planted")
    for fault in (
        "light: button-name",
        "dark: color-contrast",
        '320 px: button "" is only 288 by 30',
        '320 px: button "Over" overlaps',
        '320 px: p "Renege" breaks the word Renege',
        "200% text: the page scrolls sideways",
        "nothing has the focus",
    ):
        assert any(fault in each for each in audit.faults), fault


def test_from_joining_to_the_winnings(phones, organizer, audit):
    night = organizer.night(PLAYERS, rounds=3, seat=False, walk_ins=True)
    phone = phones()

    def at(name, words):
        phone.sees(words)
        audit(phone, name)

    phone.open("/")
    at("home", "Join tonight's euchre")
    phone.fill(Code="nope")
    phone.tap("Join")
    phone.page.get_by_role("alert").wait_for()
    audit(phone, "wrong code")
    visit(phone, f"/e/{night.id}")
    at("not joined", "Join first")
    night.call("POST", "plans", {"seed": 1})
    (me,) = night.snapshot()["plan"]["rounds"][0]["byes"]
    night.phone(me)
    visit(phone, f"/j/{night.code}")
    at("join", "Tap your name")
    phone.tap(night.names()[me])
    at("name taken", "Another phone has picked")
    phone.tap("Yes")
    at("bye", "You sit out round 1")
    phone.tab("Standings")
    at("no standings", "No scores yet")

    enter_scores(night, night.tables(1))
    night.call("POST", "announcements", {"text": "The chili is ready in the kitchen."})
    phone.tab("My seat")
    phone.sees("The chili is ready")
    at("seat and news", "Table is open")
    phone.tap("Got it")
    at("seat", "Round 2 of 3")

    second, third = (table for table in night.tables() if me in table.seats)
    keeper = second.seats.index(me) - 1
    card = night.play(second, "Ann made, Bo euchred, Cy alone march", by=keeper)
    phone.tap("Follow")
    at("following", "is keeping score")
    hands = night.card(second, "Ann made, Bo euchred, Cy alone march, Di made x5")["hands"]
    night.phone(card["author"]).sync(card | {"revision": 2, "hands": hands})
    at("confirm on the card", "score right?")
    phone.tab("My seat")
    at("confirm at my seat", "score right?")
    phone.tap("That's wrong")
    phone.part("rounds").get_by_role("link").first.click()
    at("disputed", "You say the score is wrong")
    phone.tap(f"{night.names()[card['author']]}'s score is right after all")
    at("game over", "both sides agree")

    phone.tab("Standings")
    at("standings", "Highlights")
    phone.tab("Rules")
    at("rules", "Settle an argument")
    enter_scores(night, [table for table in night.tables() if table.round > 1 and table != second])
    phone.tab("My seat")
    at("all played", "That's all your games")
    visit(phone, f"/e/{night.id}/score/{third.key}")
    at("ruled", "The organizer set the score")
    close(night)
    phone.tab("My seat")
    at("winnings", "You finished")
    kinds = audit.crawl(phone, f"/e/{night.id}/stats", "statistics")
    assert any(path.startswith("/people/") for path in kinds)
    audit.passed()


def test_each_question_of_the_pad_and_of_settle_it(phones, organizer, audit):
    night = organizer.night(PLAYERS[:4], rounds=2, rules={"points": {"defended_alone": 4}})
    phone = phones().join(night.code, "Dot")

    def at(words, *taps):
        phone.tap(*taps)
        phone.sees(words)
        audit(phone, words)

    phone.tab("Score")
    phone.score("near made, left euchred, far alone march")
    at("Hand 4: who called trump?")
    phone.seat("left").click()
    at("3 or 4 tricks")
    at("LONER", "Alone")
    at("Who defended alone?", "Euchred by a lone defender")
    at("Who reneged?", "Back", "Renege")
    at("Why the re-deal?", "Back", "Back", "Re-deal")
    at("Correct a hand", "Back", "More")
    at("Which hand is wrong?", "Correct a hand")
    at("Who called trump in that hand?", "1 Dot made it")
    at("Who is dealing now?", "Back", "Back", "More", "Someone else is dealing")
    at("What is the score so far?", "Back", "More", "Take over from a score so far")
    phone.tap("Back", "More", "Enter the final score only")
    for box in phone.page.locator(".boxes input").all():
        box.fill("1")
    at("A game cannot end", "Save the final score")

    at("Who takes this trick?", "Back", "More", "Settle an argument")
    at("diamonds", "Was that a renege?")
    at("That is all", "hearts", "ace of hearts", "nine of clubs", "jack of diamonds")
    at("Did anyone go alone in this hand?", "That is all")
    at("To record it, tap who reneged", "No, nobody")
    at("A poor hand", "Close", "More", "Settle an argument", "Is this a re-deal?")
    phone.tap("Close")
    phone.offline()
    phone.score("near made x5")
    at("Saved on this phone")

    phone.offline(False)
    visit(phone, "/quick")
    at("Start the game")
    phone.fill(You="Ann", On_your_left="Bo", Your_partner=PLAYERS[0], On_your_right="Di")
    phone.page.get_by_label("first to 10").check()
    at("Who drew the first black jack?", "Start the game")
    phone.seat("near").click()
    phone.score("left alone march x3")
    at("Bo & Di win")
    audit.passed()


def test_a_table_of_three_on_an_iphone(phones, organizer, audit):
    night = organizer.night(PLAYERS[:7], rounds=1)
    (three,) = (table for table in night.tables() if len(table.sides) == 3)
    phone = phones(user_agent="iPhone")
    phone.page.context.add_init_script("delete window.Notification; delete window.PushManager")
    phone.join(night.code, night.names()[three.seats[0]]).tap("Show me how")
    audit(phone, "how to install")
    phone.tap("Keep score")
    phone.score("left made, right euchred")
    audit(phone, "three players")
    audit.passed()
