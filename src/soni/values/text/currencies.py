"""The signs, words and codes that people write beside an amount, and the currencies that each may mean."""

from collections.abc import Mapping

_DOLLARS = "USD CAD AUD NZD SGD HKD TWD JMD TTD BBD BSD BZD FJD NAD XCD"
_PESOS = "MXN ARS CLP COP UYU DOP PHP"
_NAMES = {
    "$": f"{_DOLLARS} {_PESOS} BRL",
    "dollar|dollars|buck|bucks": _DOLLARS,
    "us$|us dollar|us dollars|american dollars": "USD",
    "c$|ca$|canadian dollar|canadian dollars": "CAD",
    "a$|au$|australian dollar|australian dollars": "AUD",
    "nz$|new zealand dollars": "NZD",
    "hk$|hong kong dollars": "HKD",
    "s$|singapore dollars": "SGD",
    "mx$|mexican pesos": "MXN",
    "r$|reais": "BRL",
    "€|euro|euros|eruos|eur": "EUR",
    "£|pound|pounds": "GBP EGP GIP",
    "quid|sterling|pounds sterling|british pounds": "GBP",
    "¥": "JPY CNY",
    "yen": "JPY",
    "yuan|rmb|renminbi|cn¥": "CNY",
    "₹|rs|rupee|rupees": "INR PKR LKR NPR",
    "peso|pesos": _PESOS,
    "franc|francs": "CHF XOF XAF",
    "swiss francs": "CHF",
    "kr|krona|kronor|krone|kroner|crowns": "SEK NOK DKK ISK CZK",
    "zł|zloty|zlotys": "PLN",
    "₽|ruble|rubles|rouble|roubles": "RUB BYN",
    "₺|lira": "TRY",
    "₩": "KRW",
    "₪|shekel|shekels": "ILS",
    "₦|naira": "NGN",
    "₱": "PHP",
    "₴|hryvnia": "UAH",
    "₫": "VND",
    "฿|baht": "THB",
    "rand": "ZAR",
    "dirham|dirhams": "AED MAD",
    "riyal|riyals": "SAR QAR",
    "dinar|dinars": "KWD BHD JOD TND DZD RSD IQD",
    "shilling|shillings": "KES TZS UGX",
    "forint|forints": "HUF",
    "ringgit": "MYR",
    "rupiah": "IDR",
    "₿|btc|bitcoin|bitcoins": "XBT",
}
# "Try 50" is not Turkish money.
_EVERYDAY_WORDS = frozenset(("TRY", "MAD", "COP", "RUB", "GIP"))

#: Each name in lower case, with its currencies' ISO 4217 codes.
CURRENCIES: Mapping[str, frozenset[str]] = {
    **{
        code.lower(): frozenset((code,))
        for codes in _NAMES.values()
        for code in codes.split()
        if code not in _EVERYDAY_WORDS
    },
    **{name: frozenset(codes.split()) for names, codes in _NAMES.items() for name in names.split("|")},
}
