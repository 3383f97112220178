"""An energy supplier's back end, made up and without state."""

_USED = {"spring": 310, "summer": 140, "autumn": 290, "winter": 460}


def _items(*labels):
    return [{"label": label, "id": n} for n, label in enumerate(labels, 1)]


def list_windows(appliance, day):
    return {"windows": _items("08:30 with Gareth", "12:45 with Sunita", "17:15 with Gareth")}


def book_engineer(appliance, day, window, call_ahead, contact):
    return {"visit": "EN8452"}


def cancel_engineer(visit):
    return {}


def get_usage(fuel, season):
    return {"used": f"{_USED[season] * (2 if fuel == 'gas' else 1)} kWh"}


def list_tariffs():
    return {
        "tariffs": _items(
            "Anchor, fixed for 2 years, £142 a month",
            "Drift, variable, £118 a month",
            "Meadow, fixed for 1 year, renewable, £151 a month",
            "Owl, variable, overnight car charging, £129 a month",
        )
    }


def switch_tariff(tariff, occupants, start):
    return {"agreement": "AG-1937"}


def order_kit(kit):
    return {}


def holiday_mode(start, days, time):
    return {}


def pay_bill(amount):
    return {"receipt": "PB-7720"}
