# Model-written. Each line of `slots` is "role noun", then "= values" where the role has none of its own.
# In values, "~" joins a choice to other words for it, "!" after a yes-or-no slot gives its opposite, and "@" names a filler.
# In `opens`, `{2}` is the value of the third slot.
- opens: (book/get me/I need/find/I'm looking for) a (flight/plane ticket)|I (want/need/have) to fly|flights|{0} to {1}|fly {0} to {1}|a {1} flight|{5} (tickets/seats)
  slots: [origin trip, destination trip, out_day, back_day, "pick cabin = economy~coach~the cheap seats, premium economy, business, first class", people passengers, flag checked luggage, state refundable]
- opens: (book/buy/I want/reserve) a (train/rail/coach/ferry) ticket|I'm taking the train|{0} to {1}|{0} - {1}|{4} tickets
  slots: [origin journey, destination journey, day travel, hour departure, people adults~grown-ups, count children~kids, "pick fare = saver~cheapest, standard~normal~regular, flexible~changeable", flag travel insurance]
- opens: (book/I need/get me/find me) a (flight/seat/ticket/trip)|I'd like to travel|I want to go|{0} to {1}|trip
  slots: [origin trip, destination trip, day travel, people travellers, self passenger, "pick seat = window, aisle, middle"]
- opens: (ship/send/post) a (parcel/package/box)|I have something to ship|get me a shipping quote
  slots: [origin shipment, destination shipment, measure weight, "pick service = standard~normal~regular, express~fast~quick, overnight~next day", state fragile, day collection, payee parcel]
- opens: (book/reserve/I need/find) a (room/hotel/place to stay)|I need somewhere to sleep|book {1}|{4} rooms
  slots: [town hotel, venue hotel, arrive_day, leave_day, people guests, count rooms, count days~nights, "pick room = single, double~for a couple, twin~two beds, suite", flag breakfast, state smoking]
- opens: (book/reserve/we'd like) a (pitch/cabin/cottage)|we want to go camping
  slots: [venue campsite, day arrival, count nights~days, count adults, count children, count dogs, flag electricity]
- opens: (rent/hire/I need) a (car/van/bike/trailer)|car hire|(rent/I want) a {3}
  slots: [town rental, take_day car, give_day car, "pick vehicle = hatchback~small car, sedan~saloon, SUV~4x4, minivan~people carrier", hour pickup, flag insurance, age driver, flag a child seat]
- opens: (call/get me/book/order/I need) a (taxi/cab/ride/lift)|{0} to {1}
  slots: [pickup ride, dropoff ride, hour pickup, people riders, "pick car = standard~normal~ordinary, executive~fancy~luxury, van~big", state shared ! private]
- opens: (book/I need) a (courier/removal van/shuttle)|I'm moving house|plan a route
  slots: [pickup job, dropoff job, day move, count boxes, flag packing help, phone]
- opens: (book/reserve/can I get/we'd like) a table|dinner reservation|table|I want to eat out|book {0}
  slots: [venue restaurant, day booking, hour booking, people guests, self guest, "pick seating = indoors~inside, terrace~outside~outdoors, bar~counter", phone, flag a high chair]
- opens: (order/I want/can I have) a pizza|I'm hungry|(one/a) {0} pizza|{3} {0} pizzas|pizza delivery
  slots: ["pick size = small~little~personal, medium~regular, large~big~huge", "picks toppings = mushrooms, olives, ham, pineapple, onions, pepperoni, extra cheese, green peppers, anchovies, bacon", "pick crust = thin~crispy, deep pan~thick, stuffed", count pizzas~pies, address delivery, hour delivery]
- opens: (order/I'd like/get me) a (coffee/drink)|(I'll have /can I get /)a {0}|a {1} {0}|{3} {0}s please
  slots: ["pick drink = latte, espresso, cappuccino, flat white, americano~black coffee, hot chocolate~cocoa, tea", "pick size = small~short, medium, large~big", "pick milk = whole~full fat, skimmed~low fat, oat, soy, almond", quantity, state iced ! hot, self customer]
- opens: (order/I need) (groceries/some food)|update my shopping list|(buy/get/I need) {0}
  slots: ["items groceries = @grocery", day delivery, start_hour delivery, end_hour delivery, flag substitutions]
- opens: I want to (buy/order) something|place an order|(I want/order/do you have/I'm looking for/buy) (a /the /){0}|(order/I need) {1} {0}|a {2} {0}
  slots: ["thing product = @product", quantity, "pick colour = black, white, red~crimson, blue~navy, green~olive, grey~gray", "pick size = XS, S, M, L, XL", address shipping, flag gift wrap]
- opens: (I want to/can I/how do I) (return/send back/exchange) (something/an item/my order)|return (my/the) {1}|refund for order {0}
  slots: [code order, "thing item = @product", "pick reason = damaged~broken~cracked, wrong size~too small~too big, late~delayed, unwanted~don't like it", "pick refund = original card, store credit~voucher, exchange~swap~replacement", day pickup]
- opens: (track/where is/find/cancel/check) my (order/parcel/delivery)|(track/where is/status of) {0}
  slots: [code tracking, postcode, email update, surname]
- opens: (change/update) my (address/details)|I've moved|redirect my (mail/delivery)|update my address to {0}
  slots: [address new home, town home, postcode, country address, start_day change]
- opens: (send/transfer/wire) (money/some cash/funds)|make a (payment/transfer)|(send/pay/transfer/give/wire) {1}|pay {0}|(send/pay/give) {0} {1}|I owe {0} {1}
  slots: [payee money, amount transfer, "source account = checking~current, savings, credit card, wallet balance~app", day payment, "note reference = @memo", state private ! public]
- opens: move money between my accounts|(move/transfer/shift) {0}|make a transfer
  slots: [amount transfer, "source account = checking, savings, joint, business, brokerage", "sink account = checking, savings, joint, business, brokerage", payee transfer, state recurring ! one-off]
- opens: (request/ask for) (money/a payment)|split a bill|(request/collect) {1}|(charge/bill) {0} {1}
  slots: [payer request, amount request, "note memo = @memo", state visible to friends ! hidden]
- opens: pay (a/my) bill|I need to settle an invoice|pay (my/the) {0} bill|pay {1}
  slots: ["thing biller = @company", amount bill, day payment, "pick method = debit card, credit card~visa~mastercard, bank transfer~wire, cash, PayPal", code invoice, flag autopay]
- opens: (block/freeze/replace) my card|something happened to my card|(block/freeze) my {0} card|my card (was/is/got) {1}
  slots: ["pick card = debit, credit, prepaid, business~company", "pick reason = lost~missing~misplaced, stolen~robbed~taken, damaged~broken~snapped", code card, flag a replacement, address delivery]
- opens: (dispute/query) a (charge/transaction)|I don't recognise a payment|I was charged {1}|{0} charged me {1}
  slots: [venue merchant, amount charge, day transaction, "note reason = @complaint"]
- opens: (apply for/I need) a (loan/mortgage)|I want to borrow {0}
  slots: [amount loan, amount income, length loan, "thing purpose = a new car, home repairs, a wedding, tuition, debt consolidation, a holiday, medical bills", self applicant, birthday]
- opens: (exchange/convert/change) (money/currency)|convert {0}
  slots: [measure amount, "source currency = euros~EUR, dollars~USD, yen~JPY, pounds~sterling, pesos, rupees", "sink currency = euros~EUR, dollars~USD, yen~JPY, pounds~sterling, pesos, rupees"]
- opens: (get/send me/download) a statement|show my (transactions/usage/history)
  slots: [start_day statement, end_day statement, "pick format = PDF, spreadsheet~excel~csv, paper~printed", email statement]
- opens: (book/make/I need/schedule) an appointment|I need to see (a doctor/someone)|I need a {5} appointment|can I see {0}
  slots: [staff doctor, day appointment, hour appointment, self patient, birthday, "pick department = dermatology~skin, cardiology~heart, dental~teeth~dentist, paediatrics~children, eye clinic~vision", "note reason = @symptom", state urgent]
- opens: (refill/renew) (my/a) prescription|I'm out of my medication|I need more {0}|refill my {0}
  slots: ["thing medication = ibuprofen, metformin, insulin, amoxicillin, vitamin D, my inhaler, lisinopril, sertraline 50mg, eye drops, omeprazole", venue pharmacy, count packs, day pickup, flag home delivery]
- opens: (move/reschedule/rebook) my (appointment/booking/visit)
  slots: [code booking, day new, hour new, "note reason = @excuse"]
- opens: (book/I need) (a vet visit/the groomer/a kennel)|my {1} is unwell|my {1} {0} needs a check-up
  slots: ["thing pet name = @first_name", "pick animal = dog~puppy, cat~kitten, rabbit~bunny, bird~parrot, hamster", age pet, day visit, hour visit, state vaccinated]
- opens: (book/I'd like/I need) a (salon visit/treatment)|(book/I'd like/I need) a {0}
  slots: ["pick treatment = haircut~trim, colouring~dye~highlights, manicure~nails, massage, facial, shave", staff stylist, venue salon, day appointment, hour appointment]
- opens: (book/join/sign me up for) a (class/lesson/session)|(book/I want to do) {0}
  slots: ["thing class = yoga, spinning, beginners' Spanish, pottery, kick boxing, pilates, piano, intro to Python, aqua fit, salsa", staff instructor, day class, hour class, "pick level = beginner~novice~new to it, intermediate, advanced~expert", state online ! in person]
- opens: (schedule/set up/arrange) a (meeting/call)|put something in my calendar|(add/schedule) {0}
  slots: ["title event = @event", day meeting, start_hour meeting, end_hour meeting, guests attendees, "thing room = Room 4, the boardroom, B12, the main hall, Atlas, the second floor lounge, Studio 2", flag a video link]
- opens: (set/add/create) (an alarm/a reminder)|wake me up|remind me|remind me about {0}
  slots: ["title reminder = @event", hour reminder, day reminder, state repeating]
- opens: (start/set) a timer|(book/reserve) a (court/desk/parking space/lane)|I need to park
  slots: [length booking, hour start, day booking, code licence plate, venue car park]
- opens: (request/book/I need) (time off/leave/a holiday)|I won't be at work|I need {2} leave
  slots: [start_day leave, end_day leave, "pick leave = annual~vacation~holiday, sick~ill~medical, parental~maternity, unpaid", staff manager, state half day]
- opens: (submit/file/claim) (an expense/a receipt)|I spent {0}|claim {0} for {1}
  slots: [amount expense, "pick category = travel~taxi~flights, meals~lunch~food, lodging~hotel, equipment~laptop, training~a course", day purchase, venue vendor, code project]
- opens: (open/raise/log) a ticket|I need IT help|my {0} (is broken/won't start/stopped working)|trouble with (my/the) {0}
  slots: ["thing device = laptop, printer, iPhone 13, router, docking station, Galaxy S22, monitor, ThinkPad, smart TV, washing machine, headset", "note problem = @fault", "pick priority = low~minor~no rush, normal~medium, high~important, critical~emergency", email update, code asset]
- opens: (sign/log) me in|verify my identity|I can't get into my account|register me
  slots: ["thing username = @username", email code, code verification, phone, birthday]
- opens: (open/create) an account|sign me up|I want to (join/register)|I'm {0} {1}|my name is {0} {1}
  slots: [given_name, surname, email welcome, phone, country residence, flag the newsletter, "thing company = @company", "thing job title = nurse, software engineer, teacher, head of sales, student, bus driver, retired, product manager"]
- opens: (change/upgrade/switch/downgrade) my (plan/subscription/tariff)
  slots: ["old plan = Basic, Plus, Family, Unlimited, Pay as you go", "new plan = Basic, Plus, Family, Unlimited, Pay as you go", start_day plan, phone, flag roaming, count lines]
- opens: (manage/I have a question about) my (subscription/membership)|I want to {0} my membership
  slots: ["pick action = cancel~end~quit, pause~freeze~suspend, renew~extend, upgrade, stop, restart", "note reason = @excuse", day effective, code member]
- opens: (submit/give/send) a meter reading|my {0} meter says {1}
  slots: ["pick meter = gas, electricity~power~electric, water", measure reading, code account, day reading]
- opens: (report/there is) (an outage/a leak/a fault)|(send/book/I need) (an engineer/a plumber/a technician)
  slots: [address visit, "note problem = @fault", day visit, "pick slot = morning~early~before noon, afternoon~after lunch, evening~after work", phone, state an emergency]
- opens: (make/file/start) a claim|I had an accident|report an incident
  slots: [code policy, day incident, town incident, amount damage, count vehicles~cars, count witnesses, flag a courtesy car, state reported to the police]
- opens: (get/I want) (a quote/insurance/cover)|insure my {0}|it's a {1} {0}
  slots: ["thing car model = Toyota Corolla, Golf, Ford Focus, Tesla Model 3, Kia Sportage, BMW 320d, Honda Civic, Fiat 500", "thing colour = silver, dark blue, red, matt black, pearl white, green", measure mileage, age driver, start_day cover, "pick cover = third party~basic~minimum, comprehensive~full~everything"]
- opens: (find/I'm looking for/show me) (a flat/a house/somewhere to live)|I want to {5}
  slots: [town property, count bedrooms~beds, count bathrooms~baths, floor, budget, "pick deal = rent~lease, buy~purchase~own", flag a garden, state furnished ! unfurnished]
- opens: (arrange/book) a (viewing/tour/visit)|I'd like to (see/visit) {0}
  slots: [venue property, day viewing, hour viewing, self visitor]
- opens: (buy/get/book) (tickets/seats)|I want to see {0}|{1} tickets (for/to) {0}|tickets for {0}
  slots: [title show, people tickets, day show, hour show, venue theatre, town show, "pick seats = stalls, balcony~upstairs, box, standing"]
- opens: (play/put on) (something/a film/some music)|(play/put on/watch/stream/rent/I want to hear) {0}|play {0} by {1}|something by {1}
  slots: [title track, "thing artist = @person", "pick device = living room~lounge, kitchen, headphones~earbuds, car, patio~garden", "pick subtitle language = English, Spanish, French, Hindi, German, Korean", flag shuffle]
- opens: (borrow/reserve/renew) a book|(do you have/I'd like to borrow/reserve) {0}|{0} by {1}
  slots: [title book, "thing author = @person", venue branch, "pick format = hardback, paperback, ebook~kindle~digital, audiobook~audio", code library card]
- opens: (send/order) (flowers/a gift/a gift card/a cake)|(send/order) {0}|send {1} some {0}
  slots: ["thing gift = roses, tulips, chocolates, a fruit basket, white lilies, a birthday cake, sunflowers", payee gift, payer gift, address delivery, day delivery, "note card message = @greeting", budget]
- opens: (send/write) a (message/text)|(text/message/call/tell) {0}|share my location
  slots: [payee message, "note message = @greeting", "pick app = SMS~text, WhatsApp, email, Signal"]
- opens: (leave/give) (feedback/a review)|I want to (complain/rate you)
  slots: [rating, "note comment = @complaint", venue branch, day visit, flag a follow-up call, state anonymous]
- opens: (donate/give) (money/to charity)|(donate/I'd like to give/top up) {0}
  slots: [amount donation, "thing cause = the food bank, flood relief, Red Cross, animal rescue, cancer research, the school library", "pick frequency = once~one time~just this time, weekly~every week, monthly~every month, yearly~annually", flag a receipt, email receipt]
- opens: (apply for/renew) a (visa/passport/permit)|I'm travelling abroad
  slots: [country visit, start_day stay, length stay, code passport, "pick purpose = tourism~holiday~vacation, business~work, study~university, family~relatives", self applicant]
- opens: (set/change/adjust) the (heating/lights)|turn the {0} (lights/heating) {2}|set the {0} to {1} degrees
  slots: ["pick room = kitchen, bedroom, living room~lounge, office~study, garage, bathroom", measure temperature, "pick mode = on, off, auto~automatic, eco", hour change]
- opens: (book/I need) (a cleaner/a babysitter/laundry pickup/catering)
  slots: [day service, hour service, length service, address service, count rooms, "picks extras = oven, windows, ironing, fridge, carpets, balcony", "note instructions = @instruction"]
- opens: what's the (weather/forecast)|will it (rain/snow)|(find/where is) (a branch/a shop/a cash machine)|{0} weather
  slots: [town search, day forecast, "pick units = celsius~centigrade~metric, fahrenheit~imperial"]
- opens: (check/log/record) my (symptoms/allergies)|I (have/suffer from) {0}
  slots: ["items symptoms = a cough, fever, headache, sore throat, nausea, back pain, dizziness, a rash, chills, runny nose", length illness, measure temperature, age patient, state pregnant]
- opens: (return/send back) some (things/items)|(return/I'm returning) (the /){0}
  slots: ["picks items = blue shirt, running shoes, desk lamp, wool scarf, phone case, kettle, yoga mat, USB cable", code order, "pick method = drop-off~post office, collection~pick up~courier", email label]
- opens: (book/I need) (a berth/a hostel bed/a guest house/a holiday let)|I need a place for a few days|we're going away
  slots: [arrive_day, leave_day, town stay, people guests, venue guest house]
- opens: (book/I need) (airport parking/a storage unit/a place at the kennels)|can I leave it with you
  slots: [arrive_day, leave_day, deed_hour drop off, deed_hour pick up, venue site]
- opens: (hire/rent/borrow) (skis/a camera/some tools/a marquee)|I need equipment for a while
  slots: [take_day equipment, give_day equipment, venue shop, count sets, flag damage cover]
- opens: (book/I need) a (return/round) trip|there and back|I'm going away for a few days
  slots: [out_day, back_day, deed_hour leave~depart, deed_hour return~come back, origin trip, destination trip]
- opens: (hold/pause) my (post/deliveries/newspaper)|set an out-of-office reply|add a travel notice
  slots: [start_day pause, end_day pause, "note reason = @excuse"]
- opens: I'm (moving/changing flats)|transfer my service
  slots: [deed_day move out, deed_day move in, address new home, deed_day connect~switch on]
- opens: (plan/schedule) (the work/a project/a campaign)
  slots: [deed_day start~begin, deed_day review, deed_day launch~go live, deed_day pay, "title project = @label", amount deposit, amount fee]
- opens: (book/arrange) (a repair/dry cleaning/a service)|something needs fixing
  slots: [deed_day drop off~bring it in, deed_day collect~pick up, deed_hour drop off~bring it in, venue workshop, amount estimate]
- opens: (create/add/save/make) (a task/a note/a playlist/an entry/a list)|(add/create) {0}|put this on my list
  slots: ["title entry = @label", day due, hour due, address location]
- opens: (save/set up) a (goal/standing order/budget)
  slots: ["title goal = @label", amount target, amount deposit, day first payment, day last payment]
- opens: (stream/rent/show me/I'd like to watch) (something/a documentary/an episode)|(stream/rent/show me/start) {0}
  slots: [title programme, flag captions, flag audio description, state in HD, state dubbed]
- opens: (freeze/replace/activate) (a/my) card|(freeze/replace) (my/the) {0}
  slots: ["listed card = Visa Gold 1881~visa~1881~gold, Amex Business 7305~amex~business~7305, Maestro 5560~maestro~5560", address delivery, day delivery]
- opens: (change/look at/return) (an/my) order|(return/about) the {0}
  slots: ["listed order = Order 5512 from 3 May~5512~3 May, Order 6120 from 19 June~6120~June, Order 7001 with the kettle~kettle~7001", "note reason = @complaint", email label]
- opens: (book/pick) a (departure/slot)|show me what's free
  slots: ["listed departure = LH220 at 07:40 for $95~07:40~LH220~7:40, BA515 at 13:05 for $130~BA515~13:05~$130, KL9 at 21:30 for $80~KL9~21:30", people passengers, self passenger]
- opens: (choose/see) a (doctor/branch)|I need an appointment
  slots: ["listed practice = Dr Okoye at Hillside~Okoye~Hillside~Dr Okoye, Dr Lindqvist at Canal Street~Lindqvist~Canal Street, Nurse Tanaka at Hillside~Tanaka~nurse", day visit, hour visit]
- opens: (reorder/exchange/review) (some things/my items)|(reorder/exchange) {0}
  slots: ["several items = Linen trousers (size 32)~trousers~linen trousers, Steel water bottle~bottle~water bottle, Leather belt~belt, Striped cotton socks~socks, Canvas tote bag~bag~tote", "pick reason = faulty~broken, too small, too large, not as described", address delivery]
- opens: (cancel/pause) some of my (add-ons/services)
  slots: ["several services = Sports channels~sports, Cloud backup 200 GB~backup~cloud, Roaming pass Europe~roaming, Device protection~protection", day effective]
