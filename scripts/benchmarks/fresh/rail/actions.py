"""A train company's back end, made up and without state."""

_PASSES = {"weekly": 90, "monthly": 340, "quarterly": 980, "annual": 3600}


def _items(*labels):
    return [{"label": label, "id": n} for n, label in enumerate(labels, 1)]


def list_trains(origin, destination, day):
    return {
        "trains": _items(
            "06:50, direct, £74",
            "10:25, change at Derby, £38",
            "14:05, change at Crewe, £27",
            "20:35, direct, £46",
        )
    }


def buy_ticket(origin, destination, day, train, passengers, flexible):
    return {"reference": "RT83946"}


def cancel_ticket(reference):
    return {}


def get_season_price(city, period):
    return {"price": f"£{_PASSES[period] + len(city)}"}


def book_assistance(aids, day, time, traveller):
    return {}


def list_car_parks(start, days):
    return {
        "car_parks": _items(
            "Forecourt, open air, £19 a day",
            "Mill Lane, covered, £12 a day",
            "Canal Side, open air with EV charging, £8 a day",
        )
    }


def reserve_parking(start, days, car_park):
    return {"code": "PK-2284"}


def claim_delay(minutes):
    return {"claim": "DL-6150"}


def top_up(amount):
    return {"receipt": "SC-4477"}
