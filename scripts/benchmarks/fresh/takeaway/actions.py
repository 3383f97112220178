"""A takeaway's back end, made up and without state."""

_WAITS = {"pickup": 10, "delivery": 35, "curbside": 15}


def _items(*labels):
    return [{"label": label, "id": n} for n, label in enumerate(labels, 1)]


def list_dishes():
    return {
        "dishes": _items(
            "Pad Thai, shrimp, mild, $15",
            "Green Curry, chicken, spicy, $14",
            "Buddha Bowl, vegan, mild, $11",
            "Drunken Noodles, beef, spicy, $17",
        )
    }


def place_order(dish, portions, time, utensils, name):
    return {"order": "T738"}


def cancel_order(order):
    return {}


def get_wait(city, method):
    return {"wait": f"{_WAITS[method] + len(city)} minutes"}


def add_sides(sides):
    return {}


def list_buffets(day, guests):
    return {
        "buffets": _items(
            "Street Market, served cold, $18 a head",
            "Royal Banquet, served hot with dessert, $34 a head",
            "Garden Table, vegetarian, $16 a head",
        )
    }


def book_catering(day, guests, buffet):
    return {"code": "EV-5120"}


def pause_plan(start, days):
    return {}


def tip_driver(amount):
    return {"receipt": "TP-9041"}
