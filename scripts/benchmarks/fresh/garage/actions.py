"""A garage's back end, made up and without state."""

_PARTS = {"clutch": 520, "brakes": 160, "battery": 110, "exhaust": 240, "cambelt": 380}
_MAKES = {"Ford": 0, "Toyota": 15, "Volkswagen": 35, "BMW": 90, "Kia": 5}


def _items(*labels):
    return [{"label": label, "id": n} for n, label in enumerate(labels, 1)]


def list_packages(plate, day):
    return {
        "packages": _items(
            "Silver, 40 checks, 2 hours, £149",
            "Bronze, 20 checks, 1 hour, £89",
            "Platinum, 75 checks with air-con recharge, 5 hours, £319",
            "Gold, 60 checks with spark plugs, 3 hours, £229",
        )
    }


def book_service(plate, day, package, valet, owner):
    return {"job": "JB7315"}


def cancel_service(job):
    return {}


def get_estimate(part, make):
    return {"estimate": f"£{_PARTS[part] + _MAKES[make]}"}


def order_supplies(supplies):
    return {}


def list_loaners(start, days):
    return {
        "loaners": _items(
            "Corsa, red hatchback, petrol", "Octavia, grey estate, diesel", "Yaris, white hatchback, hybrid"
        )
    }


def hold_loaner(start, days, loaner):
    return {"key": "K-52"}


def fit_tyres(tyres, day, time):
    return {}


def pay_invoice(amount):
    return {"receipt": "RC-3096"}
