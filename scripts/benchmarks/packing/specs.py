"""Recognizers-Text's English specs: each phrase that they resolve, with every value that they allow for it."""

from pathlib import Path

from benchmarks.packing.sets import Files, read_json

#: Each file, and the slot type of each kind of result in it.
_SPECS = {
    "Number/English/NumberModel": {"number": "number"},
    "NumberWithUnit/English/CurrencyModel": {"currency": "money"},
    "DateTime/English/DateTimeModel": {f"datetimeV2.{kind}": kind for kind in ("date", "time", "duration")},
    "Choice/English/BooleanModel": {"boolean": "boolean"},
    "Sequence/English/PhoneNumberModel": {"phonenumber": "phone"},
    "Sequence/English/EmailModel": {"email": "email"},
}


def pack(clone: Path) -> Files:
    cases = {}
    for name, kinds in _SPECS.items():
        for spec in read_json(clone / f"Specs/{name}.json"):
            now = spec.get("Context", {}).get("ReferenceDateTime", "2016-11-07T00:00:00")
            for result in spec.get("Results", ()):
                resolution = result.get("Resolution") or {}
                values = [one.get("value") for one in resolution.get("values", [resolution])]
                want = [value for value in values if value not in (None, "not resolved")]
                if want and (kind := kinds.get(result.get("TypeName"))):
                    cases[kind, result["Text"], now] = {"type": kind, "text": result["Text"], "now": now, "want": want}
    yield "recognizers.json", cases and {"cases": list(cases.values())}
