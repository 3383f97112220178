version: "2.0"
intents: [greet, book, hours, affirm, deny, inform, feedback, faq, stop, price]
entities: [pet, name, treatment]
slots:
  pet: {type: categorical, values: [cat, dog]}
  owner: {type: text}
  symptoms: {type: text}
  urgent: {type: bool}
  score: {type: float}
forms:
  visit_form:
    required_slots:
      pet: [{type: from_entity, entity: pet}]
      owner: [{type: from_entity, entity: name}]
      symptoms: [{type: from_text}]
responses:
  utter_greet: [{text: Hello from the vet.}]
  utter_ask_pet: [{text: "Cat or dog?"}]
  utter_ask_visit_form_owner: [{text: "What is your name?"}]
  utter_come_now: [{text: "Bring your {pet} in now, {owner}."}]
  utter_come_later: [{text: Come tomorrow.}]
  utter_hours: [{text: We open at eight.}]
  utter_were_you_happy: [{text: "Were you happy with us?"}]
  utter_ask_score: [{text: "What score would you give us?"}]
  utter_thanks_for_score: [{text: "{score} it is."}]
  utter_sorry: [{text: We are sorry.}]
  utter_faq/parking: [{text: Park behind the house.}]
actions: [action_triage, action_ask_symptoms, validate_visit_form, action_price, action_forget]
