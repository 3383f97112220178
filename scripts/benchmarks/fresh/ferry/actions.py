def list_sailings(island, day):
    return {
        "sailings": [
            {"label": "07:15 fast catamaran, £32", "id": 1},
            {"label": "13:30 car ferry, £18", "id": 2},
            {"label": "19:45 sunset steamer, £24", "id": 3},
        ]
    }


def book_crossing(island, day, passengers, sailing, dog):
    return {"reference": "FX4821"}


def list_bookings():
    return {
        "bookings": [
            {"label": "Islay on 2 April, foot passenger", "id": 51},
            {"label": "Bute on 21 May, with campervan", "id": 52},
        ]
    }


def cancel_crossing(booking):
    return {}


def get_status(island, day):
    return {"status": "running to timetable"}


def book_parking(first_day, days, plate):
    return {}


def get_card(card):
    return {"credit": 12}


def top_up_card(card, amount):
    return {}


def send_parcel(island, weight, recipient):
    return {}
