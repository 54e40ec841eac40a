"""The club's people, read for matching typed names against them."""

from sqlalchemy import select, update

from upcard_api.models.base import db
from upcard_api.models.club import Club, Person
from upcard_engine.names import ClubPerson, Directory


def directory_of(club_id: str) -> Directory:
    """Read afresh: an event's cached set-up misses people added at the club's other events."""
    columns = select(Person.id, Person.name, Person.banned, Person.erased, Person.merged_into)
    rows = db.session.execute(columns.where(Person.club_id == club_id).order_by(Person.id))
    return Directory(tuple(ClubPerson(*row) for row in rows))


def locked_directory(club_id: str) -> Directory:
    """For a writer that may add people. Call it once the event is locked.

    Locking an event does not stop a second one from adding the same new name at the same moment,
    so the club's row is locked too, until the commit.
    """
    db.session.execute(update(Club).where(Club.id == club_id).values(name=Club.name))
    return directory_of(club_id)
