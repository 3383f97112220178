"""Everyday words, gender, the dialogue manager's own words, and dictation."""

import re

from soni.lang.pack import DialogueWords, UndoingVerbs

#: Words that seldom say what a message is about.
STOP_WORDS = (
    "ab aber ach äh ähm all(e|es) als also am an ander(e|en|er|es) auch auf aus bei beide(n) beim besten bin bis "
    "bitte brauch(e|en) da danke dann das dass davon dazu dem den denke denn der des die dies(e|em|en|er|es) doch "
    "dort du eben eher eigentlich ein ein(e|em|en|er|es) einfach entschuldigung er es etwa etwas für gar gebe(n) geht "
    "genau gern(e) gib gibt glaube gut hab(e|en) hallo halt hat hätte(n) hier hm ich ihnen ihr(e|en) im in ins ist ja "
    "jetzt kann kein(e|en) klar klingt können könnte(n) leider lieber liebsten mach(e|en) mag mal man mehr mein "
    "mein(e|em|en|er) meinte mich mir mit möchte(n) muss na nach natürlich nee nehme(n) nein nicht nichts nimm noch "
    "nun nur ob oder oh ohne ok okay passt perfekt prima schon sehr sein sich sie sind so soll(te) sondern sorry "
    "statt super über um und uns unser(e|em|en|er) vielen vielleicht vom von vor wähle war wäre was weil "
    "welche(n|r|s|) weniger wenn wer wie will wir wird wo wohl wollen wollte würde(n) zu zum zur"
)

CUES = {
    "yes": "ja j jo jep jup jawohl klar genau gern(e) richtig stimmt",
    "no": "nein n ne nee nö",
    "courtesy": "bitte danke dank vielen schön dankeschön gern(e) merci",
    "generic": "konto hinzufügen buchen kaufen stornieren karte ändern flug option bestellung senden",
    "abbreviation": "dr prof hr fr jun sen co str",
    "no_name": "niemand nichts jemand irgendwer irgendwo egal keiner",
    "asks_for_a_language": "sprechen sprich(st) spreche reden rede schreiben schreib(e) antworten antworte weiter "
    "weitermachen wechseln wechsle umstellen sprache verstehe(n)",
    "own_name": "hochdeutsch",
    "explains_a_letter": "wie für",
    "letter_case": "groß(es) klein(es) großbuchstabe",
    "spelt": "geschrieben buchstabiert",
    "extension": "durchwahl dw klappe",
    "before_an_address": "mail email adresse mailadresse lautet",
}

PLURAL = r"(?!(?:woche|minute|sekunde|tonne|meile|kollege|monats|jahres)$)\w+(?:e|en|er|ern|s)|stdn"


def singular(word: str) -> str:
    """A word as labels are compared, without its ending: "roten" is "rot". It is folded, so "blauen" is "blaun"."""
    word = re.sub(r"(?<=...)(?:ern|e[mnrs]?)$", "", word)
    return re.sub(r"(?<=.[ae]u)[mnrs]$|(?<=..[^s])s$|(?<=.el)n$", "", word)


#: Each article in the accusative, with the last parts of the nouns that take it. The first that fits holds.
_ARTICLES = {
    "den": "name namen kunde kunden code service käse kaffee tee termin kuchen wagen hafen laden schaden garten "
    "sprung beginn moment schein verein wein start halter",
    "das": "datum ende zimmer alter konto auto foto ziel hotel jahr land kennwort passwort stichwort haus gerät "
    "modell produkt paket ticket problem thema anliegen zeichen unternehmen gericht gewicht geschlecht getränk "
    "gepäck geld gehalt guthaben darlehen limit budget rad zeug restaurant telefon handy kind tier buch fach "
    "menü essen fenster abo format angebot material system programm formular rezept bett studio kino büro "
    "gebäude stück werk mitglied profil depot gleis volumen chen ment nis ium trum ing",
    "die": "nummer zahl zeit dauer stadt art fahrt kunft mail person nacht sicht schrift wahl bank form tour antwort "
    "iban pin tan plz -id url uhr frist nachricht firma pizza praxis steuer kinder länder extras details "
    "tickets toppings ung heit keit schaft ion tät ik ur anz enz ei in e en",
}
_OWN_ARTICLE = re.compile(r"(?:den|die|das|ihre?n?) ", re.IGNORECASE)


def definite(label: str) -> str:
    """ "gewünschter Name" is "den gewünschten Namen". Its noun is its first word with a capital, or else its first."""
    if _OWN_ARTICLE.match(label) or not label.strip():
        return label
    is_masculine = label.lower().startswith("der ")
    words = label.split()[is_masculine:] or [label]
    place = next((place for place, word in enumerate(words) if word[0].isupper()), 0)
    noun = words[place][0].upper() + words[place][1:]
    fitting = (article for article, endings in _ARTICLES.items() if noun.lower().endswith(tuple(endings.split())))
    article = "den" if is_masculine else next(fitting, "den")
    adjectives = [re.sub("e[nrs]?$", "en" if article == "den" else "e", word) for word in words[:place]]
    noun += "n" * (article == "den" and noun.lower().endswith(("name", "kunde")))
    return " ".join((article, *adjectives, noun, *words[place + 1 :]))


DIALOGUE = DialogueWords(
    undoing=UndoingVerbs(
        prefix="ent",
        opposites=(
            ("hinzufügen", "entfernen"),
            ("pausieren", "fortsetzen"),
            ("öffnen", "schließen"),
            ("eröffnen", "schließen"),
            ("anmelden", "abmelden"),
            ("aktivieren", "deaktivieren"),
            ("einschalten", "ausschalten"),
        ),
        cancel=("stornieren", "stornierung", "absagen", "kündigen", "abbestellen", "löschen", "widerrufen"),
        reverse=("zurückbuchen", "erstatten", "entfernen", "stoppen", "beenden"),
        keep=tuple(
            "ändern umbuchen verschieben aktualisieren verlängern erneuern zurückgeben pausieren sperren melden".split()
        ),
        look=("prüfen", "abfragen", "anzeigen", "ansehen", "suchen", "verfolgen"),
        alike={"reservierung": "buchung", "reservieren": "buchung", "reservier": "buchung"},
        come_last=True,
    ),
    definite=definite,
    yes="ja",
    secrets=("passwort", "kennwort", "geheimzahl", "geheimnummer", "password", "pin"),
    telling_a_secret=(
        r"\b(?:{})\b.{{0,40}}?(?:\b(?:ist|war|lautet|wäre|heißt|auf|zu)\b|[:=])\s?(.+)",
        r"^(.+?)\s(?:ist|war|lautet) (?:meine?|unsere?|das|die) (?:\w{{1,20}} )?(?:{})\b",
    ),
)

_SMALL = (
    "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn "
    "achtzehn neunzehn"
).split()
_TENS = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig".split()
#: From 0 to 99, as each stands inside a longer word.
NUMERALS = ["null", "ein", *_SMALL[2:]]
NUMERALS += [f"{unit}und{ten}" if unit else ten for ten in _TENS for unit in ("", *NUMERALS[1:10])]
_ALPHABET = (
    "anton berta cäsar dora emil friedrich gustav heinrich ida julius kaufmann konrad ludwig martha nordpol otto paula "
    "quelle richard samuel siegfried theodor ulrich viktor wilhelm xanthippe xaver ypsilon zacharias zeppelin"
)

DICTATION = {
    # A ten takes no unit after it, since the unit comes first: "zwanzig eins" is 201.
    "digits": {word: str(number) for number, word in enumerate((*_SMALL, *NUMERALS[20:]))}
    | {"zwo": "2", "fuenf": "5", "zwoelf": "12"},
    "repeats": {"doppel": "2", "zweimal": "2", "dreimal": "3"},
    "letters": {word: word[0] for word in _ALPHABET.split()} | {"jot": "j", "vau": "v", "zett": "z"},
    "marks": {"at": "@", "ät": "@", "klammeraffe": "@", "punkt": ".", "unterstrich": "_", "schrägstrich": "/"}
    | {"bindestrich": "-", "minus": "-", "strich": "-", "plus": "+"},
}
