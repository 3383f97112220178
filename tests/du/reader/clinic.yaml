faq:
  - questions: ["Where can I park?", "Is there a car park?"]
    answer: Parking is behind the building.
  - questions: ["What are your opening hours?", "When are you open?"]
    answer: We open from eight to six.
flows:
  book_appointment:
    description: Book an appointment with a doctor
    examples:
      - I need to see a doctor
      - book me an appointment on [Monday](day) at [10am](time)
    slots:
      patient: {type: person, description: name of the patient, ask: "Who is the patient?", why: It goes on the record.}
      day: {type: date, description: day of the appointment, ask: "Which day?", min: today}
      time: {type: time, description: time of the appointment, ask: "What time?", min: "08:00", max: "18:00"}
      interpreter: {type: boolean, description: needs an interpreter, ask: "Do you need an interpreter?"}
      email: {type: email, optional: true, description: email for a reminder, ask: "Where shall I send a reminder?"}
    steps:
      - collect: patient
      - collect: day
      - collect: time
      - collect: interpreter
      - collect: email
      - confirm: "{patient} on {day} at {time}. Is that right?"
      - {action: record, risk: high}
      - say: Booked.
  cancel_appointment:
    description: Cancel an appointment
    examples: [I want to cancel my appointment, I can't make my appointment]
    slots:
      reference: {type: pattern, regex: "[A-Z]{2}\\d{4}", ask: "What is its reference?"}
    steps:
      - collect: reference
      - confirm: "Cancel appointment {reference}?"
      - {action: record, risk: high}
      - say: It is cancelled.
  refill:
    description: Order a repeat prescription
    examples: [I've run out of my tablets, "I need more [ibuprofen](medicine)"]
    slots:
      medicine: {type: text, description: name of the medicine, ask: "Which medicine?"}
      town: {type: city, description: town of the pharmacy, ask: "In which town will you collect it?"}
      street: {type: text, description: street of the pharmacy, ask: "On which street is the pharmacy?"}
    steps:
      - collect: medicine
      - collect: town
      - collect: street
      - {action: record, risk: medium}
      - say: Ordered.
  test_results:
    description: Get test results
    examples: [are my blood results back, I'd like my lab results]
    steps:
      - say: Your results are normal.
  feedback:
    description: Leave feedback
    examples: [I'd like to make a complaint, can I leave a review]
    slots:
      comment: {type: message, ask: "What would you like to tell us?"}
      stars: {type: integer, min: 1, max: 5, description: rating in stars, ask: "How many stars?"}
    steps:
      - collect: comment
      - collect: stars
      - say: Noted.
