"""A parcel carrier's back end, made up and without state."""

_RATES = {"letter": 1, "small": 4, "medium": 9, "large": 17}


def _items(*labels):
    return [{"label": label, "id": n} for n, label in enumerate(labels, 1)]


def list_services(destination, weight, day):
    return {
        "services": _items(
            "Standard, tracked, 3 days, £8",
            "Express, tracked, 1 day, £19",
            "Saver, untracked, 6 days, £5",
            "Eco, electric van, 4 days, £10",
        )
    }


def book_collection(destination, weight, day, service, signature, recipient):
    return {"reference": "PC48263"}


def cancel_collection(reference):
    return {}


def get_quote(city, size):
    return {"price": f"£{_RATES[size] + len(city)}"}


def redeliver(day, time):
    return {}


def list_points():
    return {
        "points": _items(
            "Station Road locker, 0.8 miles, open 24 hours",
            "Patel's newsagent, 0.2 miles, closed Sundays",
            "Retail Park locker, 2.5 miles, free parking",
        )
    }


def hold_parcels(point, days):
    return {"code": "HD-3359"}


def order_packaging(materials):
    return {}


def pay_customs(amount):
    return {"receipt": "CU-6024"}
