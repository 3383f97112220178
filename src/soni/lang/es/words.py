"""Everyday words, gender, the dialogue manager's own words, and dictation."""

import re

from soni.lang.pack import DialogueWords, UndoingVerbs
from soni.lang.shared.inflection import by_patterns

#: Words that seldom say what a message is about.
STOP_WORDS = (
    "a ah al algo algún algun(o|a) allí antes aquí así bien bueno claro como con creo cual cuál dame de deja del desde "
    "después digo dije donde e eh el él elijo ella ellos en entonces entre era es esa(s) ese eso(s) esta(s) este "
    "esto(s) está estoy favor gracias gustaría ha hasta hay he hola igual la(s) le(s) lo(s) luego más me mejor menos "
    "mi(s) mío muy nada necesito ni no nos nosotros nuestr(o|a) o ok otr(o|a)(s) para perdón perdona perfecto pero "
    "pon ponme por porfa porque prefiero puede puedes puedo pues que quedo quería quiero quisiera quizá(s) se sea "
    "será sería si sí sin sobre solo son soy su(s) también tampoco te tengo tiene todo tu(s) u un una un(os|as) usted "
    "va vale vamos voy y ya yo"
)

CUES = {
    "yes": "sí s sip claro vale dale correcto",
    "no": "no n nop",
    "courtesy": "por favor porfa gracias muchas",
    "generic": "cuenta añadir comprar cancelar tarjeta cambiar vuelo opción pedido enviar",
    "abbreviation": "sr sra dr dra cia",
    "no_name": "nadie nada alguien cualquiera ninguno ninguna",
    "asks_for_a_language": "habla(r|s|me|mos) habl(a|o) escribe(me) escribir responde(r) contesta seguir "
    "seguimos continuar cambia(r) idioma podemos entiendo",
    "own_name": "castellano",
    "explains_a_letter": "de como",
    "letter_case": "mayúscula minúscula",
    "spelt": "escribe deletreado",
    "extension": "extensión anexo interno",
    "before_an_address": "correo email mail dirección electrónico",
}

PLURAL = r"(?!mes$)\w+s"


def singular(word: str) -> str:
    """A word as labels are compared, which have no gender either: "rojas" is "rojo"."""
    if len(word) <= 3 or word.endswith(("is", "us")):
        return word
    word = re.sub(r"(?<=[aeiou][dlnrj])es$|s$", "", re.sub("ces$", "z", word))
    return word if len(word) <= 3 else re.sub("a$", "o", word)


_FEMININE = r"(?:a|ión|dad|tad|tud|umbre)"
_DEFINITE = by_patterns(
    (r"(?=(?:el|la|los|las|tu|tus|su|sus) )", ""),
    (r"(?=(?:día|mapa|idioma|problema|tema|programa|sistema|avión|camión|área|aula)\b)", "el "),
    (r"(?=días\b)", "los "),
    (r"(?=(?:mes|país|interés)\b)", "el "),
    (r"(?=(?:clase|calle|noche|clave|sucursal|razón|foto|moto|red|parte|base|sede|imagen|tarde|serie)\b)", "la "),
    (r"(?=(?:\w+(?:as|iones|dades)|noches|clases|fotos|llaves)\b)", "las "),
    (rf"(?=\w+{_FEMININE}\b)", "la "),
    (r"(?=\w+s\b)", "los "),
    ("", "el "),
)

DIALOGUE = DialogueWords(
    undoing=UndoingVerbs(
        prefix="des",
        opposites=(("añadir", "quitar"), ("pausar", "reanudar"), ("abrir", "cerrar"), ("alta", "baja")),
        cancel=("cancelar", "cancelación", "anular", "deshacer", "borrar", "eliminar"),
        reverse=("revertir", "reembolsar", "quitar", "detener"),
        keep=tuple("cambiar modificar mover actualizar ampliar renovar devolver pausar bloquear informar".split()),
        look=("consultar", "ver", "mostrar", "buscar", "comprobar", "seguir"),
        alike={"cita": "reserva"},
    ),
    definite=_DEFINITE,
    yes="sí",
    secrets=("contraseña", "contrasena", "clave", "password", "pin"),
    telling_a_secret=(
        r"\b(?:{})\b.{{0,40}}?(?:\b(?:es|era|sea|será|a|por)\b|[:=])\s?(.+)",
        r"^(.+?)\s(?:es|era) (?:mi|nuestra|la|el) (?:\w{{1,20}} )?(?:{})\b",
    ),
)

_UNITS = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis "
_UNITS += "diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis "
_UNITS += "veintisiete veintiocho veintinueve"
_TENS = "treinta cuarenta cincuenta sesenta setenta ochenta noventa"

DICTATION = {
    "digits": {word: str(number) for number, word in enumerate(_UNITS.split())},
    "tens": {word: f"{number}0" for number, word in enumerate(_TENS.split(), 3)},
    "joiners": {"y": ""},
    "repeats": {"doble": "2", "triple": "3"},
    "letters": {"efe": "f", "hache": "h", "jota": "j", "ele": "l", "eme": "m", "ene": "n", "erre": "r", "uve": "v"}
    | {"equis": "x", "zeta": "z"},
    "marks": {"arroba": "@", "punto": ".", "guion": "-", "guión": "-", "barra": "/", "más": "+"},
}
