def list_openings(branch, day):
    return {
        "openings": [
            {"label": "09:20 with Dr Patel", "id": 1},
            {"label": "11:40 with Ms Okafor", "id": 2},
            {"label": "14:10 with Dr Patel", "id": 3},
            {"label": "17:30 with Mr Lindqvist", "id": 4},
        ]
    }


def book_eye_test(branch, day, appointment, patient, scan):
    return {}


def list_visits():
    return {
        "visits": [
            {"label": "Eye test on 23 March in York", "id": 31},
            {"label": "Lens fitting on 8 April in Leeds", "id": 32},
        ]
    }


def cancel_appointment(visit):
    return {}


def list_lenses():
    return {
        "lenses": [
            {"label": "AquaSoft dailies, £26", "id": "A"},
            {"label": "ClearView monthlies, £15", "id": "C"},
            {"label": "Precision toric, £39", "id": "P"},
        ]
    }


def order_lenses(lens, boxes, email):
    return {}


def get_stock(brand, branch):
    return {"count": 14}


def send_trial(shapes, days, start):
    return {}


def request_callback(phone, time):
    return {}
