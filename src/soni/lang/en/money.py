"""Money: the signs, words and codes that people write beside an amount, and the currencies that each may mean."""

from collections import defaultdict

from soni.lang.grammar import Grammar, Table

DOLLARS = "USD CAD AUD NZD SGD HKD TWD JMD TTD BBD BSD BZD FJD NAD XCD"
_PESOS = "MXN ARS CLP COP UYU DOP PHP"
_NAMES = {
    "$": f"{DOLLARS} {_PESOS} BRL",
    "dollar, dollars, buck, bucks": DOLLARS,
    "us$, us dollar, us dollars, american dollars": "USD",
    "c$, ca$, canadian dollar, canadian dollars": "CAD",
    "a$, au$, australian dollar, australian dollars": "AUD",
    "nz$, new zealand dollars": "NZD",
    "hk$, hong kong dollars": "HKD",
    "s$, singapore dollars": "SGD",
    "mx$, mexican pesos": "MXN",
    "r$, reais": "BRL",
    "€, euro, euros, eruos": "EUR",
    "£, pound, pounds": "GBP EGP GIP",
    "quid, sterling, pound sterling, pounds sterling, british pounds": "GBP",
    "¥": "JPY CNY",
    "yen": "JPY",
    "yuan, rmb, renminbi, cn¥": "CNY",
    "₹, rs, rs ., rupee, rupees": "INR PKR LKR NPR",
    "peso, pesos": _PESOS,
    "franc, francs": "CHF XOF XAF",
    "swiss francs": "CHF",
    "kr, krona, kronor, krone, kroner, crowns": "SEK NOK DKK ISK CZK",
    "zł, zloty, zlotys": "PLN",
    "₽, ruble, rubles, rouble, roubles": "RUB BYN",
    "₺, lira": "TRY",
    "₩": "KRW",
    "₪, shekel, shekels": "ILS",
    "₦, naira": "NGN",
    "₱": "PHP",
    "₴, hryvnia": "UAH",
    "₫": "VND",
    "฿, baht": "THB",
    "rand": "ZAR",
    "dirham, dirhams": "AED MAD",
    "riyal, riyals": "SAR QAR",
    "dinar, dinars": "KWD BHD JOD TND DZD RSD IQD",
    "shilling, shillings": "KES TZS UGX",
    "forint, forints": "HUF",
    "ringgit": "MYR",
    "rupiah": "IDR",
    "₿, btc, bitcoin, bitcoins": "XBT",
}
# "Try 50" is not Turkish money. In capitals, any code counts.
_EVERYDAY_WORDS = ("TRY", "MAD", "COP", "RUB", "GIP")


def currencies(*, leading: bool) -> Table:
    """ "Dollars 5" is not an amount, but "USD 5" and "$5" are."""
    table: dict[frozenset[str], list[str]] = defaultdict(list)
    for names, codes in _NAMES.items():
        table[frozenset(codes.split())] += [
            name for name in names.split(", ") if len(name) <= 4 - name.isalpha() or not leading
        ]
        for code in set(codes.split()).difference(_EVERYDAY_WORDS):
            table[frozenset((code,))].append(code.lower())
    return {codes: ", ".join(names) for codes, names in table.items()}


def _full_names() -> Table:
    from babel import Locale
    from babel.numbers import get_currency_name

    english = Locale("en")
    return {
        frozenset((code,)): f"{name}, {get_currency_name(code, 2, english)}".lower()
        for code, name in english.currencies.items()
        if " " in name and name.isascii() and name.replace(" ", "").isalpha()
    }


GRAMMAR = Grammar(
    tables={
        "currency": currencies(leading=False),
        "currency_sign": currencies(leading=True),
        "currency_name": _full_names,
        "cent": {None: "cent, cents, pence, penny, pennies, p, ¢, centavos, centimes, paise, euro cents"},
        "money_scale": {10**6: "m, mm", 10**9: "b"},
        "banknote": {5: "a fiver, fiver", 10: "a tenner, tenner", 1000: "a grand"},
    },
    forms={
        "money": [
            "<minus>? sign=<currency_sign>|<currency_code> <number> scale=<money_scale>?",
            "<minus>? sign=<currency_sign>|<currency_code> <number> scale=<money_scale>? <currency>|<currency_code>",
            "<number> scale=<money_scale>? -? <currency>|<currency_name>|<currency_code>",
            "number=<fraction> of? a <currency>",
        ],
        "one_of_a_currency": ["a <currency>"],
        "slang_money": ["value=<banknote>", "<number> grand"],
        "cents": ["<number>|a -? <cent>"],
        "money_and_cents": ["<money> ,? and|with|&? <cents>"],
        "money_and_figure": ["<money> <integer>"],
        "money_and_fraction": ["<money> and <fraction>"],
        "share_of_money": ["<fraction> of <money>"],
        "spoken_price": ["whole=<integer> -? <integer>"],
        "unclear_money": [
            "<money> plus|+|minus|less|times|x|* <money>|<number>",
            "<number> plus|+|times|x|* <money>",
            "<number> <word> <word>? at|for|costing? <money> each|apiece",
            "<number> %|percent of|off <money>",
            "double|twice|triple|minus <money>",
            "<money> and a bit",
            "<some> <currency>",
        ],
    },
)
