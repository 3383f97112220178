"""Everyday words, gender, the dialogue manager's own words, and dictation."""

import re

from soni.lang.pack import DialogueWords, UndoingVerbs
from soni.lang.shared.inflection import by_patterns

#: Words that seldom say what a message is about.
STOP_WORDS = (
    "a à acho afinal ah aí ainda algo algum(a) ali aliás antes ao(s) apenas aquel(e|a)(s) aqui as às assim até bem "
    "beleza bom certo claro com como d(a|o)(s) dá de deixa depois desculp(a|e) desde dess(e|a) dest(e|a) digo disse "
    "dizer e é el(e|a)(s) em então entre era escolho ess(e|a)(s) est(e|a)(s) está estou eu favor faz fica ficar fico "
    "foi gostaria gostava há isso isto já lá lhe logo mais mas me melhor menos mesm(o|a) meu(s) mim minha(s) muito "
    "n(a|o)(s) nada não né nem ness(e|a) nest(e|a) nós noss(o|a) num(a) o(s) obrigad(o|a) oi ok olá onde ótimo ou "
    "outr(o|a)(s) para pel(a|o)(s) perfeito pf pff pfv pode podem podia pois por porque posso pra(s) preciso "
    "prefiro preferia pro(s) q qual que queria quero se seja sem ser será seria seu(s) sff sim só sobre somente sou "
    "sua(s) são tá talvez também tb tbm te tem tenho tipo tudo um uma uns umas vai valeu vamos vc verdade você vou"
)

CUES = {
    "yes": "sim s claro isso certo correto exato positivo pode quero aceito confirmo beleza blz aham uhum",
    "no": "não n nop negativo nem",
    "courtesy": "por favor pf pff pfv sff obrigad(o|a) obg valeu gentileza",
    "generic": "conta adicionar comprar cancelar cartão alterar mudar voo opção pedido encomenda enviar",
    "abbreviation": "sr sra dr dra jr lda ltda cia",
    "no_name": "ninguém nada alguém qualquer nenhum nenhuma",
    "asks_for_a_language": "fal(a|e|ar|as|o|amos) escrev(a|e|er) respond(a|e|er) continu(a|e|ar) conversar "
    "mud(a|e|ar) trocar idioma língua podemos entendo percebo",
    "own_name": "brasileiro",
    "explains_a_letter": "de como",
    "letter_case": "maiúscul(o|a) minúscul(o|a)",
    "spelt": "escreve escrito soletrado soletrando",
    "extension": "ramal extensão",
    "before_an_address": "email mail correio endereço eletrônico eletrónico",
}

PLURAL = r"(?!m[eê]s$)\w+s"

_SINGULAR_IN_S = frozenset("mais país lápis tênis tenis grátis gratis dois três tres seis cais depois".split())
_PLURALS = (
    ("[õã]es$", "ão"),
    ("[oa]es$", "ao"),
    ("(?<=..[aeouéó])is$", "l"),
    ("ns$", "m"),
    ("(?<=[aeiou][rz])es$|(?<![iu])s$", ""),
)


def singular(word: str) -> str:
    """A word as labels are compared, which have no gender either: "vermelhas" is "vermelho"."""
    if len(word) <= 3 or word in _SINGULAR_IN_S:
        return word
    word = next((re.sub(ending, one, word) for ending, one in _PLURALS if re.search(ending, word)), word)
    return word if len(word) <= 3 else re.sub("a$", "o", word)


_MASCULINE = "dia|mapa|idioma|problema|tema|programa|sistema|sintoma|clima|cinema|diploma|avião|camião|coração"
_FEMININE = (
    "classe|noite|chave|cor|foto|moto|rede|parte|base|sede|tarde|série|fonte|frase|fase|equipe|filial|ordem|mãe|vez|"
    "razão|região|reunião|opinião|questão|sugestão|gestão|espécie|dose|dor|pele|carne|flor|lei|suíte|manhã"
)
_DEFINITE = by_patterns(
    (r"(?=(?:o|a|os|as) )", ""),
    (r"(?=(?:sua|minha) )", "a "),
    (rf"(?=(?:{_MASCULINE}|mês|país|ônibus|status|vírus|lápis)\b)", "o "),
    (rf"(?=(?:{_MASCULINE})s\b)", "os "),
    (rf"(?=(?:{_FEMININE}|\w+(?:a|ção|são|xão|dade|gem|tude))\b)", "a "),
    (rf"(?=(?:(?:{_FEMININE})e?s|\w+(?:as|ções|sões|dades|gens))\b)", "as "),
    (r"(?=\w+s\b)(?!(?-i:[A-Z]+)\b)", "os "),
    ("", "o "),
)

DIALOGUE = DialogueWords(
    undoing=UndoingVerbs(
        prefix="des",
        opposites=(("adicionar", "remover"), ("pausar", "retomar"), ("abrir", "fechar"), ("suspender", "reativar")),
        cancel=("cancelar", "cancelamento", "anular", "desfazer", "apagar", "eliminar", "excluir"),
        reverse=("reverter", "reembolsar", "estornar", "remover", "parar"),
        keep=tuple(
            "alterar mudar modificar remarcar reagendar atualizar prolongar renovar devolver pausar bloquear "
            "comunicar informar".split()
        ),
        look=("consultar", "ver", "mostrar", "procurar", "buscar", "verificar", "acompanhar", "rastrear"),
        alike={"marcação": "reserva", "agendamento": "reserva", "encomenda": "pedido"},
    ),
    definite=_DEFINITE,
    yes="sim",
    secrets=("senha", "palavra-passe", "palavra passe", "password", "pin"),
    telling_a_secret=(
        r"\b(?:{})\b.{{0,40}}?(?:\b(?:é|e|eh|era|seja|será|para|pra)\b|[:=])\s?(.+)",
        r"^(.+?)\s(?:é|e|era) (?:(?:a |o )?(?:minha|meu|nossa|nosso)|a|o) (?:\w{{1,20}} )?(?:{})\b",
    ),
)

_UNITS = "zero um(a) (dois|duas) três quatro cinco (seis|meia) sete oito nove dez onze doze treze (catorze|quatorze) "
_UNITS += "quinze dez(e|a)sseis dez(e|a)ssete dezoito dez(e|a)nove"
_TENS = "vinte trinta quarenta cinquenta sessenta setenta oitenta noventa"

DICTATION = {
    "digits": {word: str(number) for number, word in enumerate(_UNITS.split())},
    "tens": {word: f"{number}0" for number, word in enumerate(_TENS.split(), 2)},
    "joiners": {"e": ""},
    "repeats": {"duplo": "2", "triplo": "3"},
    "letters": {"bê": "b", "cê": "c", "efe": "f", "gê": "g", "agá": "h", "jota": "j", "capa": "k", "eme": "m"}
    | {"ene": "n", "pê": "p", "erre": "r", "vê": "v", "dáblio": "w", "xis": "x", "ípsilon": "y", "zê": "z"},
    "marks": {"arroba": "@", "ponto": ".", "(hífen|traço|tracinho)": "-", "(underline|underscore)": "_"}
    | {"barra": "/", "mais": "+"},
}
