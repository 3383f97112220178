version: "3.1"
slots:
  member: {type: bool, initial_value: false}
  member_code: {type: text}
  confirm_change: {type: bool}
responses:
  utter_greet: [{text: Welcome to the bike shed!}]
  utter_helmets_included: [{text: Every bike comes with a helmet.}]
  utter_ask_member_code: [{text: "What is on your membership card?"}]
  utter_ask_confirm_change: [{text: "Change that?"}]
  utter_members_lounge:
    - text: The lounge is upstairs.
      image: lounge.png
    - text: Upstairs, on the left.
actions: [action_sign_in]
session_config:
  session_expiration_time: 15
