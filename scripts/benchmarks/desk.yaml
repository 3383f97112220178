# The assistant whose turns are timed.
faq:
  - questions: ["Is insurance included?", "Am I covered if I have an accident?"]
    answer: Basic insurance is included.
flows:
  hire_van:
    description: Hire a van
    examples:
      - I want to rent a van
      - I need a van in [Leeds](city) on [Monday](date)
      - can I get a van for moving furniture
    slots:
      city: {type: city, description: pick-up city, ask: "Where will you pick it up?"}
      date: {type: date, description: pick-up date, ask: "On which day?", min: today}
      days: {type: integer, description: number of days, ask: "For how many days?", min: 1, max: 30}
    steps:
      - collect: city
      - collect: date
      - collect: days
      - action: find_van
      - confirm: "A van in {city} on {date} for {days} days, at {price} a day. Shall I book it?"
      - {action: hire_van, risk: high}
      - say: "Booked. Your reference is {reference}."
  report_damage:
    description: Report damage to a vehicle
    examples: [I scratched the door, the mirror is broken]
    steps: [{say: Please send us a photo.}]
  find_depot:
    description: Find the nearest depot
    examples: [where are your branches, is there a depot near me]
    steps: [{say: Our depots are on the map.}]
