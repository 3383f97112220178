"""Everyday words, gender, the dialogue manager's own words, and dictation."""

import re

from soni.lang.pack import DialogueWords, UndoingVerbs
from soni.lang.shared.inflection import by_patterns

#: Words that seldom say what a message is about.
STOP_WORDS = (
    "a abbiamo ad ah ai agli al alla alle allo allora altr(o|a|i|e) anche ancora andrebbe anzi avete beh bene c che "
    "chi ci ciao cioè come comunque con cosa così credo da dai dal dalla dalle dallo dammi degli dei del della delle "
    "dello di dico direi dopo dove e è ecco ed eh ehm era facciamo fai fammi favore forse fra gli già grazie ha hai ho "
    "i il in intendevo invece io l la le lei lo loro lui ma magari me meglio meno metti mi mi(o|a|e) miei molto ne né "
    "nei nel nella nello niente no noi non nostr(o|a|i|e) o ok oppure per perché perfavore perfetto però piacerebbe "
    "più poi posso possiamo potrei preferirei preferisco prendiamo prendo proprio pure può puoi qualcosa quale quando "
    "quel quell(o|a|i|e) quest(o|a|i|e) qui quindi sarà sarebbe scelgo scusa scusi se senza serve si sì sia siamo solo "
    "sono su sul sulla su(o|a) te ti tra tu tu(o|a) tutt(o|a|i|e) un una va vada vi vogliamo voglio volevo vorrei "
    "vorremmo"
)

CUES = {
    "yes": "sì s sisi certo certamente esatto giusto confermo volentieri assolutamente vero va bene benissimo",
    "no": "no n nono falso",
    "courtesy": "per favore perfavore piacere grazie mille",
    "generic": "conto aggiungere comprare annullare carta cambiare volo opzione ordine inviare",
    "abbreviation": "sig dott ing avv prof srl spa",
    "no_name": "nessuno nessuna niente nulla qualcuno chiunque ovunque boh",
    "asks_for_a_language": "parl(a|i|o|are|ami|iamo|ate) scriv(i|imi|ere) rispond(i|imi|ere) continu(a|are|iamo) "
    "cambia(re) pass(a|are|iamo) lingua possiamo capisco capisci",
    "explains_a_letter": "di come",
    "letter_case": "maiuscol(a|o) minuscol(a|o)",
    "spelt": "scrive scritto",
    "extension": "interno int",
    "before_an_address": "email mail indirizzo posta elettronica scrivimi",
}

PLURAL = r"(?!(?:mese|notte|ospite|minore|nipote)$)\w+[ie]"


def singular(word: str) -> str:
    """A word as labels are compared, which have no gender either: "bianche" is "bianco", and "verdi" is "verdo"."""
    return word if len(word) <= 3 else re.sub(r"(?:(?<=[cg])h|i)?[aeio]$", "o", word)


_IMPURE = r"(?:s[^aeiouàèéìòù]|[zxy]|gn|ps|pn)"
_FEMININE = (
    r"\w*(?:a|ione|tà|tù|trice|udine|si)|classe|notte|chiave|sede|rete|parte|fine|base|serie|filiale|mail|password|"
    r"foto|moto|chat|carne|fonte|nave|torre|voce|luce|frase|fase|patente|moglie|madre|causale|suite"
)
_MASCULINE = r"problema|tema|sistema|programma|clima|schema|diploma|cinema|pigiama|campione|milione|taxi|caffè|menù"
_FEMININE_PLURAL = (
    r"\w+(?:ioni|ghe|che|ze|tte|lle|ure|erie)|notti|chiavi|classi|persone|camere|date|ore|note|"
    r"valigie|taglie|carte|settimane|bevande|copie|scarpe|spese|rate|allergie|tappe|porte|prove|birre"
)
_PLURAL_IN_SI = r"mesi|paesi|corsi|rimborsi|ingressi|accessi|permessi|interessi|pesi|casi"
_DEFINITE = by_patterns(
    (r"(?=(?:il|lo|la|i|gli|le) |l['’])", ""),
    (r"(?=(?:tuo|suo) )", "il "),
    (r"(?=(?:tua|sua) )", "la "),
    (r"(?=(?:notte|patente)\b)", "la "),
    (r"(?=(?:latte|colore)\b)", "il "),
    (rf"(?=(?:{_FEMININE_PLURAL})\b)", "le "),
    (rf"(?=[aeiou]|{_IMPURE})(?=(?!analisi)\w+i\b)", "gli "),
    (r"(?=[aeiouàèh])", "l'"),
    (rf"(?=(?:{_PLURAL_IN_SI})\b)", "i "),
    (rf"(?={_IMPURE})(?=(?:{_MASCULINE})\b)", "lo "),
    (rf"(?=(?:{_MASCULINE})\b)", "il "),
    (rf"(?=(?:{_FEMININE})\b)", "la "),
    (r"(?=\w+i\b)", "i "),
    (rf"(?={_IMPURE})", "lo "),
    ("", "il "),
)

DIALOGUE = DialogueWords(
    undoing=UndoingVerbs(
        prefix="dis",
        opposites=(
            *(("aggiungere", "rimuovere"), ("sospendere", "riprendere"), ("aprire", "chiudere")),
            *(("bloccare", "sbloccare"), ("attivare", "disattivare"), ("iscrivere", "disiscrivere")),
        ),
        cancel=("annullare", "annullamento", "cancellare", "cancellazione", "disdire", "disdetta", "eliminare"),
        reverse=("stornare", "rimborsare", "rimuovere", "togliere", "revocare", "fermare"),
        keep=tuple(
            "cambiare modificare spostare aggiornare prolungare rinnovare restituire sospendere bloccare "
            "segnalare".split()
        ),
        look=("consultare", "vedere", "mostrare", "cercare", "controllare", "verificare", "tracciare"),
        alike={"appuntamento": "prenotazione"},
    ),
    definite=_DEFINITE,
    yes="sì",
    secrets=("password", "parola d'ordine", "codice segreto", "codice di accesso", "pin"),
    telling_a_secret=(
        r"\b(?:{})\b.{{0,40}}?(?:\b(?:è|era|sarà|sia|in|con)\b|\be\b['’]?|[:=])\s?(.+)",
        r"^(.+?)\s(?:è|e['’]?|era) (?:il|la) (?:\w{{1,20}} ){{0,2}}(?:{})\b",
    ),
)

_UNITS = "zero uno due tre quattro cinque sei sette otto nove dieci undici dodici tredici quattordici quindici sedici "
_UNITS += "diciassette diciotto diciannove"
_TENS = dict(enumerate("venti trenta quaranta cinquanta sessanta settanta ottanta novanta".split(), 2))
_ENDINGS = dict(enumerate("uno due tr(e|é) quattro cinque sei sette otto nove".split(), 1))

DICTATION = {
    "digits": {word: str(number) for number, word in enumerate(_UNITS.split())}
    | {
        (word[:-1] if unit in (1, 8) else word) + ending: f"{tens}{unit}"
        for tens, word in _TENS.items()
        for unit, ending in _ENDINGS.items()
    },
    "tens": {word: f"{tens}0" for tens, word in _TENS.items()},
    "zeros": {"cento": "00", "mila": "000"},
    "repeats": {"doppi(o|a)": "2", "tripl(o|a)": "3"},
    "letters": {"bi": "b", "effe": "f", "gi": "g", "acca": "h", "cappa": "k", "kappa": "k", "elle": "l", "emme": "m"}
    | {"enne": "n", "pi": "p", "cu": "q", "erre": "r", "esse": "s", "vu": "v", "ics": "x", "ipsilon": "y", "zeta": "z"},
    "marks": {"chiocciola": "@", "at": "@", "punto": ".", "trattino": "-", "underscore": "_", "barra": "/"}
    | {"slash": "/", "più": "+", "apostrofo": "'"},
}
