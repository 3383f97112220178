"""Everyday words, gender, the dialogue manager's own words, and dictation."""

import re

from soni.lang.pack import DialogueWords, UndoingVerbs
from soni.lang.shared.inflection import by_patterns

#: Words that seldom say what a message is about.
STOP_WORDS = (
    "a à ah ai aimerais allez alors après as au aussi autre(s) aux avais avant avec avez avoir avons bah ben besoin "
    "bien bon bonjour bonsoir c ça car ce cela celle(s) celui ces cet cette ceux chez choisis ci comme crois d daccord "
    "dans de des dire dis disons dit donc donne(z) du elle(s) en entre est et était être euh eux faire fait faudrait "
    "faut finalement il(s) ira irait j je juste l la là le les leur(s) lui ma mais me merci mes mets mettez moi moins "
    "mon ne ni non nos notre nous oh ok on ont ou ouais oui par pardon parfait pas pense peut peutêtre peux plaît "
    "plus plutôt pour pourrais pourriez pouvez préfère préférerais prendre prendrai prends puis qu quand que quel(le) "
    "qui quoi sa sans se semble sera serait ses si soit sommes son sont souhaite souhaiterais stp suis sur svp ta te "
    "tes toi ton tout très tu un une va vais veux voilà vos votre voudrais voulais vous y"
)

CUES = {
    "yes": "oui o ouais ouaip ouep si accord daccord dac absolument exactement volontiers vrai",
    "no": "non n nan nope faux",
    "courtesy": "svp stp merci beaucoup s il vous te plaît d",
    "generic": "compte ajouter acheter annuler carte changer vol option commande envoyer",
    "abbreviation": "m mme mlle dr st ste cie",
    "asks_for_a_language": "parle(r|s|z) parle parlons écri(s|re|vez) répond(s|re|ez) continue(r|z) continue "
    "continuons passe(r|z) passons change(r|z) langue comprends",
    "explains_a_letter": "comme de",
    "letter_case": "majuscule minuscule",
    "spelt": "écrit épelé épelle",
    "extension": "poste extension",
    "before_an_address": "adresse email mail courriel mél",
}

PLURAL = r"\w+[sx]"

_MASCULINE = {"blanch": "blanc", "longu": "long", "gross": "gros", "fraich": "frais", "douc": "doux", "bass": "bas"}


def singular(word: str) -> str:
    """A word as labels are compared, which have no gender either: "vertes" is "vert"."""
    if len(word) <= 3 or word.endswith("is") or word in _MASCULINE.values():
        return word
    word = re.sub(r"(?<=\w{4})e{1,2}$", "", re.sub(r"(?<=\w\w[^e])aux$", "al", word).removesuffix("s"))
    word = re.sub(r"(?<=[ae]u)x$|(?<=eu)s$|(?<=[eo]n)n$|(?<=el)l$|(?<=et)t$", "", word)
    return _MASCULINE.get(word, word)


_MASCULINE_NOUNS = (
    "compte|poste|site|texte|reste|geste|contexte|gîte|comité|côté|pâté|traité|musée|lycée|trophée|silence|"
    "kilométrage|mode|code|grade|stade|guide|solde|beurre|verre|cure|pouce|commerce|service|bénéfice|domicile"
)
_FEMININE_NOUNS = (
    "page|plage|image|nuit|fin|couleur|valeur|largeur|longueur|hauteur|profondeur|fleur|saveur|chambre|table|"
    "classe|gare|marque|banque|boutique|clinique|rubrique|remarque|langue|gamme|somme|forme|formule|catégorie|"
    "méthode|période|clé|clef|photo|moto|vidéo|radio|boisson|cuisson|maison|saison|raison|livraison|liaison|façon|"
    "leçon|région|réunion|fenêtre|lettre|pièce|place|sauce|piste|chaîne|zone|rue|revue|tâche|part|main|voix|fois"
)
_FEMININE = r"(?:[stx]ion|té|ée|ie|[ae]nce|ure|[ae]lle|ille|te|de|se|ne|ère|che|pe|ve|za)"
_DEFINITE = by_patterns(
    (r"(?=(?:le|la|les|votre|vos) |l['’])", ""),
    (r"(?=(?:pays|mois|prix|poids|temps|colis|repas|cours|choix|devis|permis|taux|code|sens|parcours|bus)\b)", "le "),
    (r"(?=(?:avis|accès)\b)", "l'"),
    (r"(?=rendez-vous|téléphone|véhicule|groupe|type|portefeuille|mot|domaine)(?!\w+s\b)", "le "),
    (rf"(?=(?:{_FEMININE_NOUNS})\b)(?!image)", "la "),
    (r"(?=\w+(?:s|aux|eux)\b)", "les "),
    (r"(?=[aàâeéèêiîoôuœ]|h(?:eure|[oô]|[aé]b|[eé]berg|ist|uile|um))", "l'"),
    (rf"(?=(?:{_MASCULINE_NOUNS})\b)", "le "),
    (rf"(?=\w+{_FEMININE}(?![\w-]))", "la "),
    ("", "le "),
)

DIALOGUE = DialogueWords(
    undoing=UndoingVerbs(
        prefix="dé",
        opposites=(
            *(("ajouter", "retirer"), ("suspendre", "reprendre"), ("ouvrir", "fermer"), ("activer", "désactiver")),
            *(("abonner", "désabonner"), ("inscrire", "désinscrire"), ("souscrire", "résilier")),
        ),
        cancel=("annuler", "annulation", "résilier", "supprimer", "effacer", "décommander"),
        reverse=("rembourser", "retirer", "enlever", "arrêter"),
        keep=tuple(
            "changer modifier déplacer reporter prolonger renouveler retourner suspendre bloquer signaler".split()
        ),
        look=("consulter", "voir", "afficher", "chercher", "rechercher", "vérifier", "suivre"),
        alike={"rdv": "réservation", "rendez": "réservation"},
    ),
    definite=_DEFINITE,
    between_entries=" ; ",
    yes="oui",
    secrets=("mot de passe", "mdp", "code secret", "code confidentiel", "password", "pin", "nip"),
    telling_a_secret=(
        r"\b(?:{})\b.{{0,40}}?(?:\b(?:est|était|sera|soit|par|en)\b|[:=])\s?(.+)",
        r"^(.+?),?\s(?:c['’])?(?:est|était) (?:mon|notre|le) (?:\w{{1,20}} )?(?:{})\b",
    ),
)

_UNITS = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize quatorze quinze seize".split()
_TENS = "dix vingt trente quarante cinquante soixante septante huitante nonante".split()
_IN_TWENTIES = {"soixante": 60, "soixante et": 60, "quatre vingt": 80, "quatre vingts": 80}

DICTATION = {
    "digits": {word: str(number) for number, word in enumerate(_UNITS)}
    | {f"{word} {_UNITS[teen]}": str(tens + teen) for word, tens in _IN_TWENTIES.items() for teen in range(11, 17)},
    "tens": {word: f"{number}0" for number, word in enumerate(_TENS, 1)}
    | {word: str(tens) for word, tens in _IN_TWENTIES.items()}
    | {"octante": "80", "vingts": "20", "soixante dix": "70", "quatre vingt dix": "90"},
    "joiners": {"et": ""},
    "zeros": {"cent(s)": "00", "mille": "000"},
    "repeats": {"double": "2", "triple": "3"},
    "letters": {"zède": "z", "ache": "h", "effe": "f", "ixe": "x"},
    "marks": {"arobase": "@", "arrobase": "@", "arobas": "@", "point": ".", "tiret": "-", "underscore": "_"}
    | {"slash": "/", "plus": "+", "apostrophe": "'"},
}
