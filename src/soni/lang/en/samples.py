"""Well-written answers for each slot type, and the few words that values are written with."""

#: The first one of a type with limits also shows an author how to write a limit.
SAMPLES = {
    "boolean": ("yes", "no"),
    "city": ("Lisbon", "Chicago", "Madrid"),
    "date": ("tomorrow", "next Friday", "in 10 days", "yesterday"),
    "duration": ("30 minutes", "an hour and a half", "3 days"),
    "email": ("maria@example.com", "tom.baker@example.org"),
    "integer": ("2", "three", "15"),
    "message": ("The box arrived open, and one of the cups was broken.",),
    "money": ("25", "99.50", "two hundred"),
    "number": ("2.5", "4", "120"),
    "person": ("Maria Lopez", "Tom Baker"),
    # Both are in ranges that are kept for fiction.
    "phone": ("+1 202 555 0143", "+44 20 7946 0958"),
    "text": ("Blue Harbour", "Maple House"),
    "time": ("10:30 am", "2 pm", "7:15 pm"),
}

WRITING = {
    "yes": "yes",
    "no": "no",
    "yes_option": "Yes",
    "no_option": "No",
    "date_at_time": "{date} at {time}",
    # The locale of labels that must read back, where the assistant's own has another language.
    "locale": "en_US",
    # British English is the English whose lists have no comma before "and".
    "list_locale": "en_GB",
}
