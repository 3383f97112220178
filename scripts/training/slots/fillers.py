"""Values to put into the model-written frames."""

import calendar
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random

from faker import Faker
from ruamel.yaml import YAML

_LOCALES = ("en_US", "en_GB", "en_IN", "en_IE", "en_NZ", "en_NG", "en_KE", "en_PK", "es_ES", "es_MX", "pt_BR", "fr_FR",
            "de_DE", "it_IT", "nl_NL", "pl_PL", "cs_CZ", "sv_SE", "fi_FI", "tr_TR", "id_ID", "hu_HU", "ro_RO", "hr_HR",
            "sw", "yo_NG", "zu_ZA")  # fmt: skip
_NUMBERS = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
_CHOICE = re.compile(r"\(([^()]*/[^()]*)\)")
#: Each format of code, as a regular expression and as Faker's pattern.
CODES = {r"[A-Z]{2}\d{4}": "??####", r"\d{6}": "######", r"[A-Z]{3}-\d{5}": "???-#####", r"[A-Z0-9]{6}": "?#??#?",
         r"\d{4}": "####", r"[A-Z]\d{3,8}": "?#####", r"\d{8,10}": "#########", r"\d{3}-\d{4}": "###-####"}  # fmt: skip
POSTCODES = {r"\d{5}": "#####", r"[A-Z]{1,2}\d{1,2} ?\d[A-Z]{2}": "??# #??"}


def read_text(name: str):
    return YAML(typ="safe").load(Path(__file__).parent / "text" / f"{name}.yaml")


def pick(alternatives: str, rng: Random) -> str:
    """One of the alternatives, with its free choices made."""
    chosen = rng.choice(alternatives.split("|")).strip()
    return _CHOICE.sub(lambda match: rng.choice(match[1].split("/")), chosen)


class Fillers:
    def __init__(self, rng: Random, names: Mapping[str, Sequence[str]] | None = None) -> None:
        """`names` are real ones for some kinds of value, to be mixed with the made-up ones."""
        self.rng, self.lists, self.names = rng, read_text("fillers"), names or {}
        self.fakers = [Faker(locale) for locale in _LOCALES]
        self.english, self.asian = self.fakers[0], [Faker(locale) for locale in ("ja_JP", "zh_CN")]
        for faker in self.fakers + self.asian:
            faker.seed_instance(rng.random())

    def make(self, kind: str) -> str:
        if self.names.get(kind) and self.rng.random() < 0.4:
            return self.rng.choice(self.names[kind])
        maker = getattr(self, f"_{kind}", None)
        return maker() if maker else self._listed(kind)

    def code(self, pattern: str) -> str:
        return self.english.bothify(pattern).upper()

    def _listed(self, kind: str) -> str:
        return self._fill(self.lists[kind])

    def _fill(self, alternatives: str) -> str:
        return re.sub(r"<(\w+)>", lambda match: self.make(match[1]), pick(alternatives, self.rng))

    def _faker(self) -> Faker:
        return self.rng.choice(self.fakers)

    def _city(self) -> str:
        return self._listed("city") if self.rng.random() < 0.6 else self._faker().city()

    def _country(self) -> str:
        return self.english.country().split(" (")[0]

    def _first_name(self) -> str:
        if self.rng.random() < 0.08:
            return pick(
                "May|April|June|Will|Mark|Bill|Hope|Grace|Sue|Pat|Art|Max|Sunday|Joy|Rob|Chase|Ng|Yu|An|Bo", self.rng
            )
        return (
            self.rng.choice(self.asian).first_romanized_name()
            if self.rng.random() < 0.1
            else self._faker().first_name()
        )

    def _last_name(self) -> str:
        return (
            self.rng.choice(self.asian).last_romanized_name() if self.rng.random() < 0.1 else self._faker().last_name()
        )

    def _person(self) -> str:
        return self._fill(
            "<first_name>|<first_name>|<first_name>|<first_name> <last_name>|<first_name> <last_name>|"
            "<first_name> <last_name>|"
            "<first_name> (<first_name> /van der /de la /O'/Al-/bin /J. /<last_name>-)<last_name>"
        )

    def _contact(self) -> str:
        return self.make("relation" if self.rng.random() < 0.15 else "person")

    def _professional(self) -> str:
        return self._fill("(Dr./Dr/Doctor/Mrs/Mr.) <last_name>|Dr. <first_name> <last_name>|<person>|<first_name>")

    def _company(self) -> str:
        return (
            self._faker().company() if self.rng.random() < 0.5 else self._fill("<last_name> (Energy/Telecom/Ltd/Water)")
        )

    def _username(self) -> str:
        return self._faker().user_name()

    def _email(self) -> str:
        return f"{self.english.user_name()}@{self.english.domain_name()}"

    def _phone(self) -> str:
        forms = "415-555-####|+44 7700 9#####|(212) 7##-####|+34 6## ### ###|07#########|6175######|+1 303 4## ####"
        return self.english.numerify(pick(forms, self.rng))

    def _address(self) -> str:
        if self.rng.random() < 0.4:
            return " ".join(self._faker().street_address().split())
        house = self.rng.choice([self.rng.randint(1, 30), self.rng.randint(1, 2000)])
        street = (
            f"{house}{self.rng.choice(['', '', '', '', 'B'])} " * (self.rng.random() < 0.8)
            + "<street_words> <street_kinds>"
        )
        return self._fill(
            f"{street}|{street}|{street}|{street}, <city>|(Flat/Apt/Unit) <count>, {street}|"
            f"{street}(, apt / #/ # / Suite /, floor )<age>"
        )

    def _spot(self) -> str:
        return self.rng.choice([self._listed("spot"), self._address(), self.make("business")])

    def _count(self) -> str:
        number = self.rng.choice([1, 2, 2, 3, 4, self.rng.randint(0, 12), self.rng.randint(1, 40)])
        return _NUMBERS[number] if number < len(_NUMBERS) and self.rng.random() < 0.4 else str(number)

    def _age(self) -> str:
        return str(self.rng.randint(2, 90))

    def _decimal(self) -> str:
        return self.rng.choice(
            [f"{self.rng.uniform(0, 99):.1f}", str(self.rng.randint(1, 99)), str(self.rng.randint(1, 99999))]
        )

    def _money(self) -> str:
        n = self.rng.choice([self.rng.randint(1, 99), 10 * self.rng.randint(1, 99), f"{self.rng.uniform(1, 300):.2f}",
                             f"{100 * self.rng.randint(10, 99):,}"])  # fmt: skip
        return pick(f"${n}|${n}|{n} (dollars/bucks/USD/euros/pounds)|{n} dollars|(€/£){n}|{n}|{n}|"
                    "(twenty/fifty/two hundred/a thousand/seventy five) (dollars/bucks)", self.rng)  # fmt: skip

    def _date(self) -> str:
        day, month = self.rng.randint(1, 28), self.rng.randint(1, 12)
        nth = f"{day}{'th' if 10 < day < 14 else {1: 'st', 2: 'nd', 3: 'rd'}.get(day % 10, 'th')}"
        name = self.rng.choice([calendar.month_name[month], calendar.month_name[month], calendar.month_abbr[month]])
        weekday = self.rng.choice(calendar.day_name)
        return pick(
            f"(today/tomorrow/tomorrow/the day after tomorrow/yesterday)|tomorrow|{weekday}|{weekday}|"
            f"(next/this/last) {weekday}|"
            f"the {nth}|the {nth}|{name} {day}|{name} {nth}|{day} {name}|the {nth} of {name}|"
            f"{weekday} the {nth}|{weekday[:3]}|"
            f"{month}/{day}|2019-{month:02}-{day:02}|{day} {name} 2020|{month}/{day}/2019|in (two/3/10) (days/weeks)",
            self.rng,
        )

    def _birthday(self) -> str:
        day, month, year = self.rng.randint(1, 28), self.rng.randint(1, 12), self.rng.randint(1940, 2015)
        name = calendar.month_name[month]
        return self.rng.choice([f"{day} {name} {year}", f"{name} {day}, {year}", f"{month}/{day}/{year}"])

    def _time(self) -> str:
        hour, minute = self.rng.randint(1, 12), self.rng.choice(["00", "15", "30", "30", "45"])
        return pick(
            f"{hour}(am/pm/ pm/ am/ p.m.)|{hour}(am/pm)|{hour}:{minute}|{hour}:{minute}(am/ pm)|"
            f"{hour + 11}:{minute}|{hour}|"
            f"(noon/midnight/midday)|(half past/quarter to) {_NUMBERS[hour]}|{hour} o'clock|"
            f"{hour} in the (morning/evening)|"
            f"{_NUMBERS[hour]}( thirty/ pm/)",
            self.rng,
        )

    def _duration(self) -> str:
        return self._fill(
            "<count> (hours/minutes/days/weeks/mins)|(15/30/45/90) (minutes/min)|(half an hour/an hour/a week/2h)"
        )

    def _gibberish(self) -> str:
        keys = self.rng.choice(["asdfghjkl", "qwrtyp", "zxcvbnm", "sdfjk"])
        runs = [keys[: self.rng.randint(4, 9)], "".join(self.rng.choices(keys, k=self.rng.randint(4, 10)))]
        return " ".join(self.rng.sample(runs, self.rng.randint(1, 2)))
