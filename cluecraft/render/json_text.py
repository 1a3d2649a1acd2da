"""The library's values as JSON, under their field names."""

import json
from typing import Any


def as_json(value: object) -> str:
    return json.dumps(value, default=_public_fields)


def _public_fields(value: Any) -> dict[str, Any]:
    return {
        name: getattr(value, name)
        for name, field in value.__dataclass_fields__.items()
        if name[0] != "_" and (getattr(value, name) or not field.metadata.get("omit_if_empty"))
    }
