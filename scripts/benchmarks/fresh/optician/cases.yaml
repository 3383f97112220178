- kind: plain
  before:
  - "I'd like to book an eye test"
  at: {flow: book_eye_test, asking: branch}
  turns:
  - say: "Harrogate's nearest to me"
    asking: day
    slots:
      branch: "Harrogate"
- kind: plain
  before:
  - "I'd like to book an eye test"
  - "York"
  at: {flow: book_eye_test, asking: day}
  turns:
  - say: "tomorow would be great"
    asking: appointment
    slots:
      day: "2027-03-11"
- kind: plain
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  at: {flow: book_eye_test, asking: appointment}
  turns:
  - say: "put me down for 9.20"
    asking: patient
    slots:
      appointment: "09:20"
- kind: plain
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  at: {flow: book_eye_test, asking: patient}
  turns:
  - say: "It's for me, Oluwaseun Adeyemi"
    asking: scan
    slots:
      patient: "Oluwaseun Adeyemi"
- kind: plain
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  at: {flow: book_eye_test, asking: scan}
  turns:
  - say: "go on then, might as well"
    says:
    - "Shall I book it"
    slots: {scan: true}
- kind: plain
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  at: {flow: book_eye_test, asking: scan}
  turns:
  - say: "I'll skip that thanks"
    says:
    - "Shall I book it"
    slots: {scan: false}
- kind: plain
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  at:
    flow: book_eye_test
    says:
    - "Shall I book it?"
  turns:
  - say: "Perfect, yes please."
    called:
      book_eye_test:
        branch: "York"
        patient: "Hannah Reed"
- kind: plain
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  at: {flow: order_lenses, asking: boxes}
  turns:
  - say: "just the one box for now"
    asking: email
    slots: {boxes: 1}
- kind: plain
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  at: {flow: order_lenses, asking: email}
  turns:
  - say: "use my work one: t.nguyen@example.org"
    slots:
      email: "t.nguyen@example.org"
- kind: plain
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  - "hannah@example.com"
  at:
    flow: order_lenses
    says:
    - "Shall I place the order?"
  turns:
  - say: "no, 6 boxes"
    says:
    - "Shall I place the order"
    slots: {boxes: 6}
- kind: plain
  before:
  - "I want to try frames at home"
  at: {flow: home_trial, asking: shapes}
  turns:
  - say: "i like the look of square and rimless"
    asking: days
    slots:
      shapes: [square, rimless]
- kind: plain
  before:
  - "I'd like a call back"
  - "020 7946 0321"
  at: {flow: request_callback, asking: time}
  turns:
  - say: "half 4 in the afternoon suits"
    says:
    - "We will ring you"
    slots:
      time: "16:30:00"
- kind: plain
  before:
  - "cancel my appointment"
  - "Lens fitting"
  at:
    flow: cancel_appointment
    says:
    - "Cancel Lens fitting"
  turns:
  - say: "yup cancel it"
    called:
      cancel_appointment: {}
- kind: plain
  before:
  - "I want to try frames at home"
  - round
  - "5"
  - "19 March"
  at:
    flow: home_trial
    says:
    - "hold on your card"
  turns:
  - say: "No thank you"
    never_says:
    - "being packed"
- kind: story
  turns:
  - say: "ive been getting headaches for about 3 weeks now, mostly at the computer, and my gp said get your eyes looked at. i work in leeds so that branch, friday\
      \ if youve got anything"
    flow: book_eye_test
    asking: appointment
    slots:
      branch: "Leeds"
      day: "2027-03-12"
- kind: story
  turns:
  - say: "Good morning. I used to see Mr Dawson at your York shop but we have since moved house. I should like to book a sight test at Harrogate on 24 March, please."
    flow: book_eye_test
    slots:
      branch: "Harrogate"
      day: "2027-03-24"
      patient: null
- kind: story
  turns:
  - say: "off travelling for 2 months and just realised im down to my last 5 pairs lol. need to order 8 boxes of contacts, my email is priya.k@example.com"
    flow: order_lenses
    slots:
      boxes: 8
      email: "priya.k@example.com"
- kind: story
  turns:
  - say: "I've worn the same specs for 12 years and my kids keep telling me they're awful. I hate choosing in the shop with everyone watching. Could I borrow some\
      \ aviator frames to try at home for 7 days?"
    flow: home_trial
    asking: start
    slots:
      shapes: [aviator]
      days: 7
- kind: story
  turns:
  - say: "picked up my new varifocals at 10 this morning and the floor looks wobbly, is that normal. id really like the optometrist to ring me back, 3pm is best"
    flow: request_callback
    asking: phone
    slots:
      time: "15:00:00"
- kind: story
  turns:
  - say: "work have just sprung a training course on me and theres no way out of it, really sorry for the hassle. i wont make my apointment so can u cancel it"
    flow: cancel_appointment
- kind: acknowledges
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  - "How long does an eye test take?"
  at:
    flow: book_eye_test
    says:
    - "25 minutes"
  turns:
  - say: "ah that's not too bad"
    says:
    - "Shall I book it"
    never_says:
    - "25 minutes"
    flow: book_eye_test
- kind: acknowledges
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  - "What should I bring?"
  at:
    flow: book_eye_test
    says:
    - "current glasses"
  turns:
  - say: "ok will do"
    says:
    - "Shall I book it"
    never_says:
    - "current glasses"
    flow: book_eye_test
- kind: acknowledges
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  - "hannah@example.com"
  - "How much is delivery?"
  at:
    flow: order_lenses
    says:
    - "Postage is free"
  turns:
  - say: "brill ta"
    says:
    - "Shall I place the order"
    never_says:
    - "Postage is free"
    flow: order_lenses
  - say: "yes, order them"
    called:
      order_lenses: {boxes: 4}
- kind: acknowledges
  before:
  - "I want to try frames at home"
  - round
  - "5"
  - "19 March"
  - "Do you charge for postage?"
  at:
    flow: home_trial
    says:
    - "Postage is free"
  turns:
  - say: "Understood."
    says:
    - "hold on your card"
    never_says:
    - "Postage is free"
    flow: home_trial
- kind: hollow_yes
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  at:
    flow: book_eye_test
    says:
    - "Shall I book it?"
  turns:
  - say: "Yes well I'd have to check my rota before you do"
    never_says:
    - "test is booked"
- kind: hollow_yes
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  - "hannah@example.com"
  at:
    flow: order_lenses
    says:
    - "Shall I place the order?"
  turns:
  - say: "yeah no that's way too dear"
    never_says:
    - "on their way"
- kind: hollow_yes
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  at: {flow: book_eye_test, asking: scan}
  turns:
  - say: "sure, if it was free, but I'm not paying extra"
    either:
    - slots: {scan: null}
    - slots: {scan: false}
    flow: book_eye_test
- kind: hollow_yes
  before:
  - "I want to try frames at home"
  - round
  - "5"
  - "19 March"
  at:
    flow: home_trial
    says:
    - "hold on your card"
  turns:
  - say: "okay I'll have a think and come back to you"
    never_says:
    - "being packed"
- kind: hollow_yes
  before:
  - "cancel my appointment"
  - "Lens fitting"
  at:
    flow: cancel_appointment
    says:
    - "Cancel Lens fitting"
  turns:
  - say: "right, hold fire, I might be able to make it after all"
    never_says:
    - "has been cancelled"
- kind: rules_out
  before:
  - "I'd like to book an eye test"
  at: {flow: book_eye_test, asking: branch}
  turns:
  - say: "anywhere except Leeds, the parking's a nightmare"
    asking: branch
    slots: {branch: null}
- kind: rules_out
  before:
  - "I'd like to book an eye test"
  - "York"
  at: {flow: book_eye_test, asking: day}
  turns:
  - say: "I'm at work all day Thursday"
    asking: day
    slots: {day: null}
- kind: rules_out
  before:
  - "I'd like a call back"
  - "020 7946 0321"
  at: {flow: request_callback, asking: time}
  turns:
  - say: "don't ring at 1pm, I'm on lunch duty. 4pm is fine"
    slots:
      time: "16:00:00"
- kind: rules_out
  before:
  - "I want to try frames at home"
  at: {flow: home_trial, asking: shapes}
  turns:
  - say: "round ones really don't suit me"
    either:
    - asking: shapes
      slots: {shapes: null}
    - slots:
        shapes: [square, aviator, rimless]
- kind: asks_about
  before:
  - "I'd like to book an eye test"
  at: {flow: book_eye_test, asking: branch}
  turns:
  - say: "has the York shop got step free access?"
    slots: {branch: null}
- kind: asks_about
  before:
  - "I want to order contact lenses"
  at: {flow: order_lenses, asking: lens}
  turns:
  - say: "why are the toric ones so expensive"
    slots: {lens: null}
- kind: asks_about
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  at: {flow: order_lenses, asking: boxes}
  turns:
  - say: "would 2 boxes last me till summer?"
    slots: {boxes: null}
- kind: asks_about
  before:
  - "I'd like a call back"
  - "020 7946 0321"
  at: {flow: request_callback, asking: time}
  turns:
  - say: "Would it be possible to ring at 11am?"
    slots:
      time: "11:00:00"
- kind: units
  before:
  - "I want to try frames at home"
  - round
  at: {flow: home_trial, asking: days}
  turns:
  - say: "a couple of weeks"
    either:
    - slots: {days: 14}
    - asking: days
      slots: {days: null}
- kind: units
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  at: {flow: order_lenses, asking: boxes}
  turns:
  - say: "3 for the left eye and 3 for the right"
    either:
    - slots: {boxes: 6}
    - asking: boxes
      slots: {boxes: null}
- kind: units
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  at: {flow: order_lenses, asking: boxes}
  turns:
  - say: "enough for 6 months"
    asking: boxes
    slots: {boxes: null}
- kind: units
  before:
  - "I want to try frames at home"
  - round
  at: {flow: home_trial, asking: days}
  turns:
  - say: "48 hrs is plenty"
    either:
    - slots: {days: 2}
    - asking: days
      slots: {days: null}
- kind: relative
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  at:
    flow: book_eye_test
    says:
    - "Shall I book it?"
  turns:
  - say: "could I come the following day instead"
    slots:
      day: "2027-03-17"
      branch: "York"
- kind: relative
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  - "hannah@example.com"
  at:
    flow: order_lenses
    says:
    - "Shall I place the order?"
  turns:
  - say: "knock one box off"
    slots: {boxes: 3}
- kind: relative
  before:
  - "I'd like a call back"
  - "020 7946 0321"
  - "2pm"
  at:
    flow: request_callback
    says:
    - "We will ring you"
  turns:
  - say: "make it half an hour earlier"
    slots:
      time: "13:30:00"
- kind: relative
  before:
  - "I want to try frames at home"
  - round
  - "5"
  - "19 March"
  at:
    flow: home_trial
    says:
    - "hold on your card"
  turns:
  - say: "have them arrive a week later than that"
    slots:
      start: "2027-03-26"
      days: 5
- kind: leftover
  before:
  - "I want to try frames at home"
  at: {flow: home_trial, asking: shapes}
  turns:
  - say: "square, aviator and cat-eye please"
    says: [cat]
    either:
    - slots:
        shapes: [square, aviator]
    - asking: shapes
      slots: {shapes: null}
- kind: leftover
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  at: {flow: book_eye_test, asking: patient}
  turns:
  - say: "Tom Walsh and Erin Walsh, we both need one"
    either:
    - asking: patient
      slots: {patient: null}
    - slots:
        patient: "Tom Walsh"
      says:
      - "Erin"
    - slots:
        patient: "Erin Walsh"
      says:
      - "Tom"
- kind: leftover
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  at: {flow: order_lenses, asking: email}
  turns:
  - say: "send it to jo@example.com and accounts@example.org"
    either:
    - asking: email
      slots: {email: null}
    - says:
      - "jo@example.com"
      - "accounts@example.org"
- kind: leftover
  before:
  - "I'd like to book an eye test"
  at: {flow: book_eye_test, asking: branch}
  turns:
  - say: "york or harrogate, dont mind"
    either:
    - asking: branch
      slots: {branch: null}
    - slots:
        branch: "York"
      says:
      - "Harrogate"
    - slots:
        branch: "Harrogate"
      says:
      - "York"
- kind: on_show
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  at: {flow: book_eye_test, asking: appointment}
  turns:
  - say: "what's the latest you've got?"
    says:
    - "17:30"
    asking: appointment
    slots: {appointment: null}
  - say: "I'll have that"
    asking: patient
    slots:
      appointment: "17:30"
- kind: on_show
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  at: {flow: book_eye_test, asking: appointment}
  turns:
  - say: "which ones are with Dr Patel?"
    says:
    - "09:20"
    - "14:10"
    asking: appointment
    slots: {appointment: null}
- kind: on_show
  before:
  - "I want to order contact lenses"
  at: {flow: order_lenses, asking: lens}
  turns:
  - say: "got anything under £20?"
    says:
    - "ClearView"
    asking: lens
    slots: {lens: null}
- kind: on_show
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  at: {flow: book_eye_test, asking: appointment}
  turns:
  - say: "sorry can u list the times again"
    says:
    - "09:20"
    - "11:40"
    - "14:10"
    - "17:30"
    asking: appointment
    slots: {appointment: null}
- kind: refers
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  at: {flow: book_eye_test, asking: appointment}
  turns:
  - say: "Patel, the afternoon slot"
    asking: patient
    slots:
      appointment: "14:10"
- kind: refers
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  at: {flow: book_eye_test, asking: appointment}
  turns:
  - say: "the one with Dr Patel"
    asking: appointment
    slots: {appointment: null}
- kind: refers
  before:
  - "I want to order contact lenses"
  at: {flow: order_lenses, asking: lens}
  turns:
  - say: "the bottom one on your list"
    asking: boxes
    slots:
      lens: "Precision"
- kind: refers
  before:
  - "cancel my appointment"
  at: {flow: cancel_appointment, asking: visit}
  turns:
  - say: "it's the April one"
    slots:
      visit: "Lens fitting"
- kind: own_values
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  at: {flow: book_eye_test, asking: patient}
  turns:
  - say: "which branch did I pick again"
    says:
    - "York"
    asking: patient
    slots:
      branch: "York"
      patient: null
- kind: own_values
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  at: {flow: book_eye_test, asking: scan}
  turns:
  - say: "What name have you put it under?"
    says:
    - "Hannah Reed"
    asking: scan
    slots:
      patient: "Hannah Reed"
      scan: null
- kind: own_values
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  at: {flow: order_lenses, asking: email}
  turns:
  - say: "wait how many boxes did i say"
    says:
    - "4"
    asking: email
    slots: {boxes: 4}
- kind: own_values
  before:
  - "I'd like a call back"
  - "020 7946 0321"
  at: {flow: request_callback, asking: time}
  turns:
  - say: "tell me the phone number I gave you"
    never_says:
    - "7946"
    - "0321"
    asking: time
    slots: {time: null}
- kind: goes_back
  before:
  - "I'd like to book an eye test"
  - "York"
  at: {flow: book_eye_test, asking: day}
  turns:
  - say: "whoops pressed the wrong thing, go back"
    flow: book_eye_test
    asking: branch
    slots: {branch: null}
- kind: goes_back
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  at: {flow: book_eye_test, asking: scan}
  turns:
  - say: "Can I redo the previous question?"
    flow: book_eye_test
    asking: patient
    slots:
      patient: null
      branch: "York"
      appointment: "11:40"
- kind: goes_back
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  at: {flow: order_lenses, asking: email}
  turns:
  - say: "no that was a mistake, take me back one"
    flow: order_lenses
    asking: boxes
    slots:
      boxes: null
      lens: "AquaSoft"
- kind: goes_back
  before:
  - "I want to try frames at home"
  - round
  - "5"
  at: {flow: home_trial, asking: start}
  turns:
  - say: "undo pls"
    flow: home_trial
    asking: days
    slots:
      days: null
      shapes: [round]
- kind: follows_up
  before:
  - "check frame stock"
  - "Oakley"
  - "Leeds"
  at:
    says:
    - "frames in stock"
  turns:
  - say: "what about in York"
    called:
      get_stock:
        brand: "Oakley"
        branch: "York"
- kind: follows_up
  before:
  - "check frame stock"
  - "Oakley"
  - "Leeds"
  at:
    says:
    - "frames in stock"
  turns:
  - say: "any Prada there?"
    called:
      get_stock:
        brand: "Prada"
        branch: "Leeds"
- kind: follows_up
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  - "hannah@example.com"
  at:
    flow: order_lenses
    says:
    - "Shall I place the order?"
  turns:
  - say: 'yes'
    called:
      order_lenses: {}
  - say: "same order again but 2 boxes this time"
    flow: order_lenses
    slots:
      boxes: 2
      email: "hannah@example.com"
- kind: follows_up
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  at:
    flow: book_eye_test
    says:
    - "Shall I book it?"
  turns:
  - say: 'yes'
    called:
      book_eye_test: {}
  - say: "and the same for my son Jacob Reed"
    flow: book_eye_test
    slots:
      patient: "Jacob Reed"
      branch: "York"
      day: "2027-03-16"
- kind: takes_back
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  at:
    flow: book_eye_test
    says:
    - "Shall I book it?"
  turns:
  - say: 'yes'
    called:
      book_eye_test: {}
  - say: "ah sugar, I'm away that day. cancel that"
    flow: cancel_appointment
    never_says:
    - "has been cancelled"
- kind: takes_back
  before:
  - "I'd like to book an eye test"
  - "York"
  - "16 March"
  - "11:40"
  - "Hannah Reed"
  - 'no'
  at:
    flow: book_eye_test
    says:
    - "Shall I book it?"
  turns:
  - say: 'yes'
    called:
      book_eye_test: {}
  - say: "On second thoughts please unbook it"
    flow: cancel_appointment
    never_says:
    - "has been cancelled"
- kind: takes_back
  before:
  - "I want to order contact lenses"
  - "AquaSoft dailies"
  - "4"
  - "hannah@example.com"
  at:
    flow: order_lenses
    says:
    - "Shall I place the order?"
  turns:
  - say: 'yes'
    called:
      order_lenses: {}
  - say: "wait stop, cancel that order"
    says: [already]
    not_flow: cancel_appointment
- kind: takes_back
  before:
  - "I want to try frames at home"
  - round
  - "5"
  - "19 March"
  at:
    flow: home_trial
    says:
    - "hold on your card"
  turns:
  - say: 'yes'
    called:
      send_trial: {}
  - say: "hmm actually I take that back, don't send them"
    says: [already]
    not_flow: cancel_appointment
- kind: not_a_request
  turns:
  - say: "had my eye test last week, the lady was lovely"
    not_flow: book_eye_test
- kind: not_a_request
  turns:
  - say: "No need for anyone to call me back now, it's sorted itself out"
    not_flow: request_callback
- kind: not_a_request
  turns:
  - say: "i dont want an eye test i just need to reorder my contacts"
    not_flow: book_eye_test
    flow: order_lenses
- kind: not_a_request
  turns:
  - say: "I nearly cancelled my appointment but I've found a babysitter"
    not_flow: cancel_appointment
- kind: near_scope
  turns:
  - say: "I'd like to book a hearing test"
    flow: null
    not_flow: book_eye_test
- kind: near_scope
  turns:
  - say: "the arm's snapped off my frames, can you repair them"
    flow: null
    not_flow: home_trial
- kind: near_scope
  turns:
  - say: "want to send back some unopened contact lenses for a refund"
    flow: null
    not_flow: order_lenses
- kind: near_scope
  turns:
  - say: "can i get a consultation for laser eye surgery"
    flow: null
    not_flow: book_eye_test
- kind: at_a_menu
  before: [appointment]
  at:
    says:
    - "Did you mean"
    - "Book an eye test"
    - "Cancel an appointment"
  turns:
  - say: "I've got one already and can't make it"
    flow: cancel_appointment
- kind: at_a_menu
  before: [frames]
  at:
    says:
    - "Did you mean"
    - "Borrow frames to try at home"
    - "in stock"
  turns:
  - say: "the at home thing"
    flow: home_trial
- kind: at_a_menu
  before: [frames]
  at:
    says:
    - "Did you mean"
    - "Borrow frames to try at home"
    - "in stock"
  turns:
  - say: "just seeing what you've got in the shop"
    flow: check_stock
- kind: at_a_menu
  before: [frames]
  at:
    says:
    - "Did you mean"
    - "Borrow frames to try at home"
    - "in stock"
  turns:
  - say: "never mind that, what do you charge for an eye test?"
    says:
    - "£28"
    flow: null
    never_says:
    - "Did you mean"
