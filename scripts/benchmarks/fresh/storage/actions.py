def list_rooms(site, move_in):
    return {
        "rooms": [
            {"label": "Upstairs locker, £11 a week", "id": 1},
            {"label": "Drive-up garage, £48 a week", "id": 2},
            {"label": "Heated indoor room, £29 a week", "id": 3},
        ]
    }


def reserve_unit(site, move_in, weeks, room, insurance):
    return {}


def list_reservations():
    return {
        "reservations": [
            {"label": "Locker at Barking from 29 March", "id": 71},
            {"label": "Garage at Watford from 4 May", "id": 72},
        ]
    }


def cancel_reservation(reservation):
    return {}


def get_owed(account):
    return {"owed": 116}


def pay_rent(account, amount):
    return {}


def hire_van(day, pickup, hours, driver):
    return {}


def order_supplies(items, site):
    return {}


def get_bay(site, day):
    return {"level": "fairly quiet"}
