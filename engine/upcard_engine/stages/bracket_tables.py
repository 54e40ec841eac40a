"""A table for each match of a bracket, fixed before play, so that no match waits for one."""

from collections.abc import Mapping, Sequence


def tables_for(feeders: Mapping[int, Sequence[int]]) -> dict[int, int]:
    """By match, on as few tables as will do.

    `feeders` has, for each match, those that give it a team, whose ids are lower. A match takes
    over the table of one that leads to it, since that is over by the time its teams are known.
    Matches pick in the order given.
    """
    earlier: dict[int, set[int]] = {}
    for match in sorted(feeders):
        earlier[match] = set(feeders[match]).union(*(earlier[each] for each in feeders[match]))
    follows: dict[int, int] = {}
    followed_by: dict[int, int] = {}

    def first_at_table(match: int) -> int:
        return first_at_table(follows[match]) if match in follows else match

    def take_over(match: int, tried: set[int]) -> bool:
        """Takes a free table, one that its own teams have just left if it can.

        Otherwise it takes one from a match that can move to another.
        """
        for before in sorted(
            earlier[match],
            key=lambda m: (m in followed_by, m not in feeders[match], first_at_table(m), m),
        ):
            if before not in tried:
                tried.add(before)
                if before not in followed_by or take_over(followed_by[before], tried):
                    follows[match], followed_by[before] = before, match
                    return True
        return False

    for match in feeders:
        take_over(match, set())
    firsts = sorted(match for match in feeders if match not in follows)
    return {match: firsts.index(first_at_table(match)) + 1 for match in feeders}
