"""The English in which authors head and label their tables of messages. Spaces and case are left out."""

#: In order of preference, where a file has several.
TEXT_COLUMNS = "text message utterance usermessage query sentence example phrase question input".split()
LABEL_COLUMNS = "flow intent label expectedflow expected flowname intentname category class".split()
OUT_OF_SCOPE = frozenset({"", "none", "null", "oos", "outofscope"})
