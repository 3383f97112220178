settings: {timezone: UTC, locale: en_GB, date_order: dmy}
faq:
  - questions: ["How long does an eye test take?", "How long will I be there?", "Is the exam quick?"]
    answer: An eye test takes about 25 minutes.
  - questions: ["How much is an eye test?", "What does the exam cost?", "Is the sight test free?"]
    answer: An eye test is £28, and free for under-16s and over-60s.
  - questions: ["What should I bring?", "Do I need to bring my old glasses?", "Should I bring anything to the appointment?"]
    answer: Please bring your current glasses and a list of any medicines.
  - questions: ["Can I drive afterwards?", "Will you put drops in my eyes?", "Is it safe to drive after the test?"]
    answer: You can drive unless we use drops, which we always ask about first.
  - questions: ["How much is delivery?", "Do you charge for postage?", "How long does shipping take?"]
    answer: Postage is free and takes three working days.
flows:
  book_eye_test:
    description: Book an eye test
    examples:
      - I'd like to book an eye test
      - I need my eyes checked
      - make an appointment with the optometrist on [Monday](day)
      - sight test at [Harrogate](branch) please
      - can I get an eye exam [tomorrow](day) in [York](branch)
      - I am due a check-up
    slots:
      branch: {type: enum, values: [York, Leeds, Harrogate], ask: "Which branch suits you?"}
      day: {type: date, min: today, max: in 120 days, ask: "Which day would you like to come in?"}
      appointment: {type: choice, from: openings, ask: "Which appointment would you like?"}
      patient: {type: person, ask: "What is the patient's name?", why: We use the name to find past prescriptions.}
      scan: {type: boolean, ask: "Would you like to add a retinal scan for £10?", label: retinal scan}
    steps:
      - collect: branch
      - collect: day
      - action: list_openings
      - collect: appointment
      - collect: patient
      - collect: scan
      - confirm: "Eye test for {patient} at {branch} on {day}, {appointment.label}. Retinal scan: {scan}. Shall I book it?"
      - {action: book_eye_test, risk: medium}
      - say: Your eye test is booked.
  cancel_appointment:
    description: Cancel an appointment
    undoes: book_eye_test
    examples:
      - cancel my appointment
      - I can't come to my eye test
      - please take me out of the diary
      - I need to call off my visit
    slots:
      visit: {type: choice, from: visits, ask: "Which appointment should I cancel?"}
    steps:
      - action: list_visits
      - collect: visit
      - confirm: Cancel {visit.label}?
        else: [{say: I have left it in the diary.}]
      - {action: cancel_appointment, risk: high}
      - say: The appointment has been cancelled.
  order_lenses:
    description: Order contact lenses
    examples:
      - I want to order contact lenses
      - I'm running out of contacts
      - send me [two](boxes) boxes of lenses
      - reorder my lenses
      - buy more contacts
    slots:
      lens: {type: choice, from: lenses, ask: "Which lenses would you like?"}
      boxes: {type: integer, min: 1, max: 24, ask: "How many boxes?", description: number of boxes}
      email: {type: email, ask: "Which email should the receipt go to?"}
    steps:
      - action: list_lenses
      - collect: lens
      - collect: boxes
      - collect: email
      - confirm: "{boxes} boxes of {lens.label}, receipt to {email}. Shall I place the order?"
      - {action: order_lenses, risk: high}
      - say: Your lenses are on their way.
  check_stock:
    description: Check whether a frame brand is in stock
    examples:
      - check frame stock
      - do you have [Oakley](brand) frames in [Leeds](branch)
      - is [Prada](brand) in stock
      - which shop carries [Ray-Ban](brand)
    slots:
      brand: {type: enum, values: {Ray-Ban: [rayban, ray ban, raybans], Oakley: [], Prada: [], Silhouette: []}, ask: "Which brand?"}
      branch: {type: enum, values: [York, Leeds, Harrogate], ask: "At which branch?"}
    steps:
      - collect: brand
      - collect: branch
      - action: get_stock
      - say: "{branch} has {count} {brand} frames in stock."
  home_trial:
    description: Borrow frames to try at home
    examples:
      - I want to try frames at home
      - start a home trial
      - can I borrow some [round](shapes) frames for [five](days) days
      - send me a try-on kit
    slots:
      shapes: {type: enum, many: true, values: [round, square, aviator, rimless], ask: "Which frame shapes would you like to try?"}
      days: {type: integer, unit: days, min: 1, max: 30, ask: "For how many days do you want them?"}
      start: {type: date, min: today, ask: "On which day should they arrive?", label: arrival day}
    steps:
      - collect: shapes
      - collect: days
      - collect: start
      - confirm: "{shapes} frames for {days} days from {start}, with a £50 hold on your card. Go ahead?"
      - {action: send_trial, risk: high}
      - say: Your trial kit is being packed.
  request_callback:
    description: Ask for a call back from an optometrist
    examples:
      - I'd like a call back
      - have the optometrist ring me
      - phone me at [3pm](time) about my prescription
      - arrange a callback
    slots:
      phone: {type: phone, sensitive: true, ask: "Which number should we ring?", label: phone number}
      time: {type: time, min: "09:00", max: "18:00", ask: "At what time?"}
    steps:
      - collect: phone
      - collect: time
      - confirm: We will ring you at {time} on the next working day. Is that right?
      - {action: request_callback, risk: medium}
      - say: The call is arranged.
