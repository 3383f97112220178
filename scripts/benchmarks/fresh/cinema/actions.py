"""A cinema's back end, made up and without state."""

_PRICES = {"adult": 12, "child": 4, "student": 7, "senior": 5}


def _items(*labels):
    return [{"label": label, "id": n} for n, label in enumerate(labels, 1)]


def list_movies(day):
    return {
        "movies": _items(
            "Iron Harbor, thriller, 128 minutes",
            "Pickles in Space, animated comedy, 84 minutes",
            "The Cellar Door, horror, 101 minutes",
            "Wedding Crumbs, romantic comedy, 112 minutes",
        )
    }


def list_showings(day, movie):
    return {"showings": _items("11:20 am, subtitled, $9", "3:40 pm, 3D, $16", "8:10 pm, IMAX, $21")}


def book_seats(day, movie, showing, seats, recliners):
    return {"code": "MV2958"}


def cancel_seats(code):
    return {}


def get_price(city, category):
    return {"price": f"${_PRICES[category] + len(city) // 2}"}


def order_snacks(snacks):
    return {}


def rent_screen(day, time, hours, host):
    return {"contract": "PR-4406"}


def freeze_membership(weeks):
    return {}


def send_gift_card(amount, recipient):
    return {"card": "GC-8163"}
