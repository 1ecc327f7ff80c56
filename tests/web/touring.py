"""The tour of every command, at a real table."""

from tests.campaign.tour import Tour


def tour_at(referee, around=lambda send: send(), **how):
    """`around` is given each request to make, and returns its reply. The tour's `seats` fill as people join."""
    seats = {"referee": referee}

    def give(seat, command, faces):
        if command["do"] == "seat":
            joined = around(lambda: referee.invite(command["name"]))
            seats[joined.seat] = joined
            return None
        reply = around(lambda: seats[seat].send(faces=faces, **command))
        assert reply.status_code == 200, (command["do"], reply.text)
        return next((entry["number"] for entry in reply.json()), None)

    tour = Tour(give, **how)
    tour.seats = seats
    return tour
