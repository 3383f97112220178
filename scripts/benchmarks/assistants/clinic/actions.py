"""A clinic's back end, made up and without state."""


def _items(*labels):
    return [{"label": label, "id": n} for n, label in enumerate(labels, 1)]


def list_openings(day):
    return {
        "openings": _items(
            "8:30 am with Dr. Okafor",
            "11:15 am with Dr. Lindqvist",
            "2:00 pm with Dr. Okafor",
            "5:45 pm with Dr. Reyes",
        )
    }


def book_appointment(patient, day, opening, first_visit):
    return {"reference": "AP-6093"}


def list_visits():
    return {"visits": _items("Dr. Lindqvist, March 16 at 11:15 am", "Physical therapy, March 25 at 4:30 pm")}


def cancel_appointment(visit):
    return {}


def request_refill(medicines, days, delivery):
    return {"ticket": "RX-7718"}


def take_payment(amount):
    return {"receipt": "PM-9346"}


def get_hours(city, day):
    return {"hours": {5: "open from 9 am to 1 pm", 6: "closed"}.get(day.weekday(), "open from 8 am to 7 pm")}


def schedule_call(day, time):
    return {}


def list_vaccines():
    return {"vaccines": _items("Tetanus, $45", "Flu, $25", "Shingles, $160", "Hepatitis A, $90")}


def sign_up(vaccine, people):
    return {}
