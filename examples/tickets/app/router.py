"""A small app: it asks a model which team should answer a support ticket."""

import json
from pathlib import Path

from openai import OpenAI

MODEL = "smollm2-1.7b-q8_0"
FOLDER = Path(__file__).parent
SYSTEM = (FOLDER / "system.txt").read_text("utf-8")
EXAMPLES = json.loads((FOLDER / "examples.json").read_text("utf-8"))
client = OpenAI()


def route(text: str) -> str:
    """Return the team for a ticket. One that the model cannot place goes to triage."""
    completion = client.chat.completions.create(
        model=MODEL,
        messages=[
            {"role": "system", "content": SYSTEM},
            *EXAMPLES,
            {"role": "user", "content": f"<ticket>{text}</ticket>"},
        ],
        temperature=0,
        max_tokens=24,
    )
    try:
        return str(json.loads(completion.choices[0].message.content or "")["team"])
    except (ValueError, KeyError, TypeError):
        return "triage"
