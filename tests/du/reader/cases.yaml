# Model-written. After the messages in `after`, each of `say` must lead to a turn that matches the other keys.
# `ran` says whether the action ran, and is false unless written. `slots` are compared as lower-case text.
clinic:
  - say: [could I get in to see the gp, i wanna make an apointment, "hi there, I need a doctor's appointment please"]
    asking: patient
  - say: [book an appointment for Lena Fischer on friday at 3pm, "appointment friday 3pm, the patient is Lena Fischer"]
    slots: {patient: lena fischer, day: "2030-05-10", time: "15:00:00"}
  - say: [cancel my visit, i need to call off my appointment, cancel, cancel appointment]
    flow: cancel_appointment
  - say: [good day to you, heya, "cheers, that's helpful", ok, nope, "👍", what sort of things can I ask for, is this a robot,
      who painted the mona lisa, order me a taxi, qwpeoi zxmn, "???", "  ", see you around]
    flow: null
    state: idle
  - say: ["somewhere to leave my car?", do you have parking]
    said: Parking
  - say: [can a real person take over, receptionist please]
    state: escalated
  - after: &patient [I need to see a doctor]
    say: [Lena Fischer, it's for lena fischer, "my daughter, Lena Fischer", "sure, Lena Fischer", "um, Lena Fischer I think"]
    slots: {patient: lena fischer}
  - after: *patient
    say: [no clue, erm, good point, "yes", "no", lol, I'm thinking, sdfkjh, "eh?", none of your concern, "hello?", thanks, not sure yet,
      I'd have to check, whatever, okay, hmm let me see, dont know, what now]
    asking: patient
    slots: {patient: null}
  - after: *patient
    say: [what's that needed for, why do u want the name, "and you need this because?", is a name really required]
    said: record
  - after: &day [I need to see a doctor, Lena Fischer]
    say: [this friday, friday if poss, "how about friday?", "not thursday, friday", "yeah friday's fine", may 10th, can you do friday]
    slots: {day: "2030-05-10"}
  - after: *day
    say: ["friday. also where do I park?", "is there parking? friday suits", friday and can i park there]
    slots: {day: "2030-05-10"}
    said: Parking
  - after: *day
    say: [two ticks, may I have a moment, just a second, need to look at my planner, "sorry, didn't get that", say it once more,
      what time do you close, did my blood test come back]
    asking: day
    slots: {day: null, time: null, patient: lena fischer}
  - after: *day
    say: ["oops, the patient is Nina Fischer", "no, Nina Fischer", "sorry I meant Nina Fischer", "change the name to Nina Fischer"]
    asking: day
    slots: {patient: nina fischer}
  - after: *day
    say: [I got the name wrong, can I change the patient]
    asking: patient
  - after: *day
    say: [oh just forget the whole idea, i don't need it after all, stop this, cancle, "nah, leave it", let's abandon ship, quit please]
    state: idle
  - after: *day
    say: [can we go from the very beginning, wipe that and begin again, start over pls]
    asking: patient
  - after: *day
    say: [get me an actual employee, i'd like to speak with a human being, agnet please, is there a person I can talk to]
    state: escalated
  - after: *day
    say: [actually I need a repeat prescription first, "hang on, I've run out of my pills", can i order my medication]
    flow: refill
  - after: *day
    say: [I need an appointment on friday, book it for friday]
    asking: time
  - after: &interpreter [I need to see a doctor, Lena Fischer, friday, 3pm]
    say: [yes please, I do, "yeah, she doesn't speak English", that would help, we'll need one]
    slots: {interpreter: "true"}
  - after: *interpreter
    say: [nope, no need, "no thanks, we're fine", I don't, not necessary, we can manage without]
    slots: {interpreter: "false"}
  - after: *interpreter
    say: [perhaps, not sure, what does that cost, why do you ask]
    asking: interpreter
  - after: &email [I need to see a doctor, Lena Fischer, friday, 3pm, "no"]
    say: [no thanks, skip that bit, I haven't got email, don't bother with a reminder, rather not say, "no", no reminder needed, nowhere]
    state: confirming
    slots: {email: null}
  - after: *email
    say: [lena@example.com, "yes, lena@example.com", send it to lena@example.com please]
    slots: {email: lena@example.com}
  - after: &confirming [I need to see a doctor, Lena Fischer, friday, 3pm, "no", skip]
    say: [that's all correct, yup book her in, "yes, friday at 3pm", "yes, Lena Fischer, that's right", can't see anything wrong,
      "Great. Which floor is it on?", "yes - do I need to bring anything?", okey doke, "👌", ys, yes yes yes, sure why not, alright then,
      "yes, book the appointment", "correct, thank you!", YEP]
    ran: true
  - after: *confirming
    say: ["yes, and where can I park?", "perfect. is there a car park"]
    ran: true
    said: Parking
  - after: *confirming
    say: ["yes, and then I need a repeat prescription", "go ahead, and also order my tablets"]
    ran: true
    flow: refill
  - after: *confirming
    say: ["yes but 4pm", "ok, make it 4pm", "yes, at 4pm", "no, 4pm", 4pm would be better, "right, except it's at 4pm", can we do 4pm instead,
      "not 3, 4pm", "looks good but move it to 4pm"]
    state: confirming
    slots: {time: "16:00:00"}
  - after: *confirming
    say: [i reckon so maybe, "yes, if Dr Rao is in", "ok as long as it ends by 4pm", "sure, hold on though", "is 3pm the earliest?", "yeah sure, and I'm Napoleon",
      let me ask her first, "fine, unless there's a charge", what was that again, is it free, hmmmm, "yes?", thanks, blorp]
    state: confirming
    slots: {time: "15:00:00"}
  - after: *confirming
    say: [nah, that's not quite it, I want to alter something, no that's all wrong, don't, "👎"]
    state: clarifying
  - after: *confirming
    say: [the time is wrong, "no, different time", can I change the time, "yes but not that time"]
    asking: time
  - after: &changing [I need to see a doctor, Lena Fischer, friday, 3pm, "no", skip, "no"]
    say: [the time, time please, it's the time that's off, the third one]
    asking: time
  - after: *changing
    say: [4pm, make it 4pm, the time should be 4pm]
    state: confirming
    slots: {time: "16:00:00"}
  - after: *changing
    say: [forget the whole thing, cancel it all]
    state: idle
  - after: &cancelling [I want to cancel my appointment, AB1234]
    say: ["yes, cancel it", yes cancel, go ahead and cancel, yes please cancel the appointment]
    ran: true
  - after: *cancelling
    say: [don't cancel it, "no, keep it", actually I'll keep the appointment, "wait, don't"]
    ran: false
  - after: &town [order a repeat prescription, aspirin]
    say: [Nice, nice]
    slots: {town: nice}
  - after: *town
    say: [anywhere, I've no idea, hold on, huh, the usual place I suppose, that's a secret, please help, ummm, what towns are there, sorry]
    asking: town
  - after: &street [order a repeat prescription, aspirin, Leeds]
    say: [Stop Lane, it's on Stop Lane]
    slots: {street: stop lane}
  - after: [order a repeat prescription]
    say: [metformin, I need metformin, Metformin please, more metformin]
    slots: {medicine: metformin}
  - after: &comment [I'd like to make a complaint]
    say: [I tried to cancel my appointment and nobody picked up, I need to see a doctor sooner next time, please stop texting me, the wait was too long,
      why is it always so cold in there, nobody would help me, "great", thank you all so much, "{x} <i>", the agent was rude, I had to wait, "no"]
    asking: stars
  - after: *comment
    say: [oh never mind, cancel that]
    state: idle
  - after: [I'd like to make a complaint, too slow]
    say: [one moment, give me 2 minutes, "9", lots]
    asking: stars
pizzeria:
  - say: [three big pizzas with olives and ham, "can I get 3 large pizzas, olives and ham"]
    state: confirming
    slots: {size: large, quantity: "3"}
  - after: &size [I'd like a pizza]
    say: [big, a large one please, larg, the third one, the last one, "not small, large", "3", go large]
    slots: {size: large, quantity: null}
  - after: *size
    say: [one sec, purple, what sizes are there, "got anything without gluten?", where's my delivery]
    asking: size
  - after: &toppings [I'd like a pizza, large]
    say: [ham and olives, "ham, olives", the first two, just ham & olives thanks]
    slots: {toppings: "['ham', 'olives']"}
  - after: &order [I'd like a pizza, large, ham and olives, "2"]
    say: [add onions, "yes, and add onions", onions too please, "ok but with onions as well"]
    state: confirming
    slots: {toppings: "['ham', 'olives', 'onions']"}
  - after: *order
    say: [no olives, take off the olives, "yes but without olives"]
    state: confirming
    slots: {toppings: "['ham']"}
  - after: *order
    say: ["yes, 3", "yeah three pizzas", make that three, "no, 3 of them"]
    state: confirming
    slots: {quantity: "3"}
  - after: *order
    say: ["yes, 2 large", "yep, two pizzas", order it, "sounds delicious, go ahead", "yes, ham and olives"]
    ran: true
  - after: *order
    say: ["yes and a coke", "yes, extra crispy", "yes, deliver it tomorrow", "ok cancel", "yes, cancel it"]
    ran: false
  - after: [manage my loyalty club]
    say: [cancel, I want to cancel, cancel it please]
    slots: {step: cancel}
  - after: [manage my loyalty club]
    say: [pause, pause it for now]
    slots: {step: pause}
  - after: [manage my loyalty club]
    say: [never mind]
    state: idle
  - after: &branch [set my local branch]
    say: [the second, number 2, harbour, harbor side, "2", I'll go with the harbour one]
    slots: {branch: harbour side}
  - after: *branch
    say: [zoo road, the one by the zoo]
    slots: {branch: zoo road}
  - after: *branch
    say: [show me others, "any more?", next page, market]
    slots: {branch: null}
    flow: choose_branch
