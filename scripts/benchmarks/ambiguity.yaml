# Model-written and model-labelled messages for three assistants whose subjects are in no training text.
#   clear: asks for one flow          uncertain: too vague to name a flow
#   ambiguous: fits several flows     complex: asks for two or more flows
# Each flow is its description, then its examples. Messages are separated by |.
vet:
  flows:
    book_vaccination: [Book a vaccination, my puppy needs his jabs, time for her annual booster, can I get the cat vaccinated]
    book_grooming: [Book a grooming session, my dog needs a haircut, can you bathe and trim my poodle, nail clipping for my cat]
    book_boarding: [Book a boarding stay, can you look after my dog while I'm away, I need a kennel for the weekend, cattery for two weeks in July]
    cancel_grooming: [Cancel a grooming session, call off Bella's haircut, we won't make the grooming on Friday, cancel the bath and trim]
    cancel_boarding: [Cancel a boarding stay, we don't need the kennel anymore, our trip is off so cancel the cattery, cancel his stay]
    order_food: [Order pet food, I need another bag of kibble, reorder the kidney diet food, send more cat food]
    order_medicine: [Order flea or worm medicine, I need more flea drops, worming tablets please, reorder the tick treatment]
    update_microchip: [Update microchip details, change the phone number on my dog's chip, the microchip has our old address, new owner for a chipped cat]
    emergency: [Get emergency care, my dog ate chocolate, the cat was hit by a car, he's collapsed and can't breathe]
  clear: >-
    Max is due for his rabies shot | could you give my kitten her first vaccines | I'd like to get my spaniel groomed |
    her coat is matted and needs trimming | we're on holiday in May, can you board our lab | need a kennel from the 3rd to the 9th |
    please cancel Saturday's grooming | we're staying home after all, so no need for the kennel | we've run out of dog food |
    two bags of the senior kibble please | can i get some wormer | flea and tick treatment for a small dog |
    I've moved and need the chip updated | my rabbit is bleeding badly | help, she swallowed a sock and keeps vomiting |
    book a vacination for my dog | hi, I'd like to order cat food, thanks | wash and blow dry for my collie |
    cancel the boarding for next week | my details on the microchip are wrong
  uncertain: >-
    I have a bit of a situation | it's about Rex | there's something I wanted to ask | my pet | not sure who to talk to about this |
    something's come up | can you sort this out for me | I was wondering about a thing | same as last time |
    I got your letter | I need something | hmm, so, my dog | just following up | what should I do | we spoke earlier |
    it's about next week | I might need some help | is that possible
  ambiguous: >-
    I'd like to make a booking | I need to cancel | cancel my booking | I want to place an order | grooming | boarding |
    can I book something for my dog | I'd like to reorder | about the kennel | cancel Friday please | book my cat in |
    the grooming session | I need to order some more | about his stay | can I book an appointment | we have to cancel it |
    order for my cat | question about my boarding
  complex: >-
    book a vaccination and order some dog food | cancel the grooming and book a kennel for the weekend |
    I need flea drops, and also a haircut for my dog | update the microchip address and then book her booster |
    Can you board my cat in June? Also I need more kibble. | order worming tablets and a bag of cat food |
    my puppy needs his shots and he needs a bath too | cancel his kennel stay, plus change the number on his chip |
    first book grooming, then order tick treatment | I want to vaccinate my dog and update his microchip |
    we need more food and we need a kennel for Easter | cancel the grooming and cancel the boarding |
    send flea medicine and book a nail trim | Book her booster. After that, order the kidney diet food. |
    two things: change the chip details and reorder kibble | i need a cattery for a week as well as some wormer |
    book boarding for Max and get him vaccinated | Please cancel Bella's haircut. I also need worm tablets.
ski resort:
  flows:
    buy_pass: [Buy a lift pass, I want a day pass for the lifts, two ski passes for the week]
    refund_pass: [Refund a lift pass, I want my money back for my ski pass, I got injured and can't use the rest of my lift ticket]
    replace_pass: [Replace a lost lift pass, I lost my ski pass, my lift card fell off somewhere]
    rent_skis: [Rent skis, I need to hire skis and poles, ski rental for three days]
    rent_snowboard: [Rent a snowboard, can I hire a board, snowboard and boots for tomorrow]
    book_lesson: [Book a lesson, I'd like an instructor for the morning, ski school for my kids]
    cancel_lesson: [Cancel a lesson, we can't make ski school tomorrow, call off my instructor]
    snow_report: [Get the snow report, how much snow fell overnight, what are the conditions on the slopes]
    lift_status: [Check which lifts are open, is the gondola running, are any chairlifts closed]
    book_table: [Reserve a table at the mountain restaurant, lunch for six at the summit hut, table for two tonight]
  clear: >-
    I'd like three lift passes for Saturday | how do I purchase a season pass | can I get a refund on my pass, I broke my wrist |
    my pass has gone missing | dropped my lift ticket from the chair, need a new one | I want to rent a pair of skis |
    hire a snowboard for my son | can I book a beginner class | we need a private instructor on Monday |
    please cancel my daughter's lesson | is there fresh powder today | how deep is the snow at the top |
    is the cable car open | which chairs are running this morning | reserve lunch for four at one | dinner table for 8 please |
    rent skis and boots for a week | hows the snow lookin | I want to book a leson | good morning! is the gondola open yet?
  uncertain: >-
    we're coming on Saturday | I've got a query | things didn't go well yesterday | about my trip | can you do something for me |
    it's for my kids | there's been a mix-up | I'd like some information | what do you suggest | we're a group of six |
    I called before | it's complicated | I need it for tomorrow | I've never been before | any ideas | the thing from this morning |
    can that be arranged | I'm a bit stuck
  ambiguous: >-
    lift pass | about my pass | I want to rent something | I need to hire equipment | lesson | it's about my lesson |
    I'd like to book | there's a problem with my ski pass | rental | can I make a reservation | what's it like up there today |
    help with my lift ticket | gear hire for tomorrow | regarding ski school | I want to rent | my lift card |
    question about the lesson | passes
  complex: >-
    buy two lift passes and rent skis | I need a snowboard and I want to book a lesson | is the gondola open and how much snow is there |
    cancel my lesson and refund my pass | book ski school for the kids, then reserve a table for lunch |
    I lost my pass. Also, which lifts are open? | rent skis for me and hire a snowboard for my wife |
    give me the snow report and book a table for two | we want day passes plus an instructor for the afternoon |
    What are the conditions like? I'd also like to rent skis. | first replace my lost pass, then cancel tomorrow's lesson |
    get me a week's pass, rent me a board and book a lesson | table for four at noon and two lift tickets |
    are the chairlifts running? and can I hire skis | refund my lift pass and cancel ski school too |
    reserve dinner and check if the gondola is running | I'd like to buy a pass as well as book an instructor |
    How much snow fell last night? Can I reserve a table for lunch?
payroll:
  flows:
    get_payslip: [Get a copy of a payslip]
    payslip_error: [Report a mistake on a payslip]
    request_leave: [Request annual leave]
    cancel_leave: [Cancel annual leave]
    submit_expense: [Submit an expense claim]
    expense_status: [Check the status of an expense claim]
    change_address: [Change your home address]
    change_bank: [Change the bank account for your salary]
    report_sick: [Report that you are off sick]
    join_pension: [Join the company pension scheme]
  clear: >-
    send me a copy of my March payslip | can I download last month's payslip | there's an error on my payslip |
    my payslip shows the wrong hours | I'd like to request leave for the first week of June | I want to book some annual leave |
    cancel the leave I booked for Friday | I need to submit expenses for a train ticket | file an expense claim for 40 pounds |
    has my expense claim been approved | what's the status of my expenses | I've moved house, here's my new address |
    update my home address | pay my salary into a different account | I have new bank details | I'm sick and can't come in today |
    calling in sick | how do I enrol in the pension | sign me up for the retirement scheme | i need to chnage my address
  uncertain: >-
    I have an HR thing | my manager told me to get in touch | something looks off | who deals with this | it's regarding last month |
    I need a form | quick one for you | I'm new here | could you take a look | things have changed | I have a concern |
    it's a personal matter | what happens next | I sent an email about it | need this sorted today | is it too late |
    I did it wrong | about work
  ambiguous: >-
    payslip | about my payslip | annual leave | it's about my leave | expenses | my expense claim | I need to change my details |
    a question about my payslip | help with an expense claim | regarding my annual leave | I want to update my information |
    I won't be in tomorrow | the leave in August | my March payslip | the claim from my trip | change my details please |
    I need to be off work | expense query
  complex: >-
    send my payslip and change my home address | I want to request leave and submit an expense claim |
    update my bank account, and also join the pension | I'm off sick today. Also, has my expense claim been approved? |
    cancel my annual leave and report me as sick | change my address and change my bank details |
    first get me a copy of my payslip, then request leave for Monday | submit my taxi expenses plus sign me up for the pension |
    there's a mistake on my payslip and I need to change my address | check my expense status and send a copy of my payslip |
    I'd like to join the pension scheme as well as update my address | request annual leave for July and cancel my leave in May |
    Report me sick. After that, change the account for my salary. | I moved house and I want to enrol in the pension too |
    two things: a copy of my payslip, and an expense claim to submit | book leave next week & submit an expense |
    Can I join the pension? Can I get a copy of my payslip? | my payslip is wrong, also I'm off sick
