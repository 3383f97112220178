from rasa_sdk import Action, FormValidationAction
from rasa_sdk.events import AllSlotsReset, FollowupAction, SlotSet


class ValidateVisit(FormValidationAction):
    def name(self):
        return "validate_visit_form"

    def validate_owner(self, slot_value, dispatcher, tracker, domain):
        if len(slot_value) < 3:
            dispatcher.utter_message(text="That name is too short.")
            return {"owner": None}
        return {"owner": slot_value.upper()}


class AskSymptoms(Action):
    def name(self):
        return "action_ask_symptoms"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"What is wrong with the {tracker.get_slot('pet')}?")
        return []


class Triage(Action):
    def name(self):
        return "action_triage"

    def run(self, dispatcher, tracker, domain):
        return [SlotSet("urgent", "bleeding" in tracker.get_slot("symptoms"))]


class Price(Action):
    def name(self):
        return "action_price"

    def run(self, dispatcher, tracker, domain):
        dispatcher.utter_message(text=f"A {next(tracker.get_latest_entity_values('treatment'), 'visit')} is 40.")
        return [FollowupAction("utter_hours")]


class Forget(Action):
    def name(self):
        return "action_forget"

    def run(self, dispatcher, tracker, domain):
        return [AllSlotsReset()]
