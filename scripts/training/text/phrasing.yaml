# Faker's locales, for people's names, towns and addresses.
locales: [en_US, en_US, en_GB, en_IN, en_IE, en_NG, es_ES, pt_BR, fr_FR, de_DE, it_IT, pl_PL, sv_SE, tr_TR, id_ID, sw]
# Regular expressions, without accents. Writers differ on praise, so a yes with praise and nothing outright counts as <ok>.
praise: ok\w*|alright|sure|good|great|perfect|fine|lovely|nice|cool|brill\w*|awesome|excellent|wonderful|fantastic|grand|sweet|super|works?|suits?
outright: y[eaiuh]\w*|y|aye|correct|confirm\w*|proceed|please|pls|go|do|let'?s|book|send|reserve|\w+ (it|them|me|us)
# The question after a no, and answers to it that name a slot.
what_to_change: ["What would you like to change?", "What should I change?", "Which part is wrong?"]
named: ["{}", "the {}", "the {}", "{} please", "just the {}", "it's the {}", "the {} is wrong"]
# Before a request that follows an answer.
also: [Also, and then, "After that,", "also,", also, and, oh and, and also]
# Before flows' descriptions, and between them.
leads: ["I want to ", "I need to ", "can I ", "I'd like to ", "please ", "could you help me ", ""]
joints: [and, and, and also, and then, then, plus, "&"]
# Around a boolean slot's name.
wanted: ["add {}", "with {}", "I'd like the {}", "I do want {}", "{} too", "please include {}"]
unwanted: ["no {}", "without {}", "drop the {}", "I don't need the {}", "take off the {}", "skip {}"]
