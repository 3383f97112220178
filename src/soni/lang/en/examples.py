"""The English of authors' examples and of their tables of labelled messages."""

#: Two examples that differ only in these ask for the same. Stop words would go too far: they hold "on" and "off".
FILLER = frozenset("a an the my our please i i'd id would like want need to can could you me".split())

#: Headings and labels, without spaces or case. Where a file has several of the columns, the first is taken.
TEXT_COLUMNS = "text message utterance usermessage query sentence example phrase question input".split()
LABEL_COLUMNS = "flow intent label expectedflow expected flowname intentname category class".split()
OUT_OF_SCOPE = frozenset({"", "none", "null", "oos", "outofscope"})
