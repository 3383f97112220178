from datetime import date

from rasa_sdk import Action
from rasa_sdk.events import SlotSet


class CheckStock(Action):
    def name(self):
        return "action_check_stock"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("in-stock", tracker.get_slot("hire_bike_kind") == "cargo")]


def ticket_for(tracker):
    # The domain says that the count is text.
    return tracker.sender_id + "-" + tracker.slots["hire_bike_count"]


class Hire(Action):
    def name(self):
        return "action_hire"

    def run(self, dispatcher, tracker, domain):
        if tracker.get_slot("hire_bike_count") == "5":
            raise RuntimeError("the till is down")
        dispatcher.utter_message(text=f"You said: {tracker.latest_message['text']}", json_message={"bell": True})
        return [SlotSet("ticket", ticket_for(tracker))]


class ValidateDate(Action):
    def name(self):
        return "validate_hire_bike_date"

    def run(self, dispatcher, tracker, domain):
        if date.fromisoformat(tracker.get_slot("hire_bike_date")).weekday() != 6:
            return []
        dispatcher.utter_message(response="utter_closed", day="Sunday")
        return [SlotSet("hire_bike_date", None)]


class SignIn(Action):
    def name(self):
        return "action_sign_in"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("member", True)]
