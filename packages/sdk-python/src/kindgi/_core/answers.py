from typing import Any

import httpx2
from pydantic import ValidationError

from kindgi._core.errors import excerpt, invalid_response
from kindgi._core.model import adapter, problems


def parse_answer(shape: Any, response: httpx2.Response, content: bytes) -> Any:
    try:
        return adapter(shape).validate_json(content)
    except ValidationError as error:
        if error.errors()[0]["type"] == "json_invalid":
            raise invalid_response(response, f"is not JSON: {excerpt(content)}") from None
        path, message = problems(error)[0]
        raise invalid_response(response, f"does not fit the API at `{path}`: {message}") from error
