from e2e.demo import Demo


def test_the_demo_prints_links_to_a_night_under_way_and_a_season(phones, tmp_path):
    with Demo(tmp_path) as demo:
        phone = phones(demo.url)
        phone.open(demo.link("Player (Dot)")).sees("Round 4 of 8")
        phone.open(demo.link("Organizer")).sees("The scores differ at hand 6.")
        phone.open(demo.link("League website")).sees("Bower Power")
        phone.tab("Schedule")
        phone.sees("Moved to")
        phone.open(demo.link("Last playoffs")).sees("Champions")
        phone.open(demo.link("League player")).sees("Tap your name")
        phone.open(demo.link("Winners move")).tap("Dot")
        phone.sees("My rounds")
        phone.open(demo.link("Tournament")).tap("Dot")
        phone.sees("The bracket")
        phone.open("/p/demo/guess/organizer").sees("nothing at this address")
    assert not demo.data.exists()
