"""Sheets and results as plain data, for `--json` and the API."""

from dataclasses import asdict
from typing import Any

from farstar.rules.character.model import Character
from farstar.rules.checks import Result
from farstar.rules.sheet.model import Sheet
from farstar.rules.values import Value


def value_report(value: Value) -> dict[str, Any]:
    return {
        "name": value.name,
        "value": value.value,
        "terms": [asdict(term) for term in value.terms],
        "working": value.working,
        "note": value.note,
        "provenance": value.mark,
    }


def sheet_report(character: Character, sheet: Sheet) -> dict[str, Any]:
    pools = [
        {
            "name": pool.name,
            "current": pool.current,
            "maximum": pool.maximum.number,
            "condition": pool.condition,
        }
        for pool in sheet.pools
    ]
    return {
        "name": sheet.name,
        "system": sheet.system,
        "values": {key: value_report(value) for key, value in sheet.values.items()},
        "pools": pools,
        **character.model_dump(include={"options", "choices", "skills", "gear", "details"}),
    }


def result_report(result: Result) -> dict[str, Any]:
    return {
        "check": result.check.name,
        "target": result.check.target.number,
        "terms": [asdict(term) for term in result.check.target.terms],
        "roll_high": result.check.roll_high,
        "roll": result.roll,
        "dice": list(result.faces),
        "success": result.success,
        "margin": result.margin,
        "chance": result.check.chance,
        "outcome": result.outcome,
    }
