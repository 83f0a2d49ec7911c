"""A ticket router's project: a table, a template, an app, and a server that knows the answers."""

import json
import re

from support.server import Response

TEAMS = ("billing", "shipping", "order_status")
ROWS = [
    {
        "id": f"T{n}",
        "text": f"ticket {n}",
        "channel": ("chat", "email")[n % 2],
        "team": TEAMS[n % 3],
    }
    for n in range(12)
]
SETTINGS = {"cases": "tickets", "scorer": "label", "column": ["expected=team"], "model": "scripted"}
TEMPLATE = {
    "messages": [
        {"role": "system", "file": "../system.txt"},
        {"role": "user", "content": "<t>{{ text }}</t>"},
    ],
    "answer_field": "team",
}
HEAD = """
import asyncio, json, threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from openai import AsyncOpenAI, OpenAI

client, later = OpenAI(), AsyncOpenAI()

def request(text, **more):
    system = Path(__file__).with_name("system.txt").read_text()
    turns = [{"role": "system", "content": system}, {"role": "user", "content": f"<t>{text}</t>"}]
    return dict(model="scripted", messages=turns, **more)

def ask(text):
    return client.chat.completions.create(**request(text)).choices[0].message.content
"""
ROUTE = """
def route(text):
    return json.loads(ask(text))["team"]
"""


def number_in(body):
    return int(re.findall(r"ticket (\d+)", json.dumps(body))[-1])


def routing(body):
    """Right, unless the prompt says to be careless. Then every ticket goes to billing."""
    team = "billing" if "careless" in json.dumps(body) else TEAMS[number_in(body) % 3]
    text = json.dumps({"team": team})
    return stream(text) if body.get("stream") else text


def events(*data):
    lines = (f"data: {each if isinstance(each, str) else json.dumps(each)}\n\n" for each in data)
    return Response(200, "".join(lines).encode(), {"content-type": "text/event-stream"})


def stream(text, is_whole=True):
    pieces = [
        {"choices": [{"index": 0, "delta": {"content": each}}]} for each in (text[:5], text[5:])
    ]
    end = [{"choices": [{"index": 0, "delta": {}, "finish_reason": "stop"}]}, "[DONE]"]
    return events(*pieces, *end * is_whole)


def write_table(project, rows, name="cases/tickets.csv"):
    lines = (rows[0], *(row.values() for row in rows))
    project.write(name, "".join(",".join(line) + "\n" for line in lines))


def write_settings(project, **settings):
    lines = (f"{key.replace('_', '-')} = {json.dumps(value)}\n" for key, value in settings.items())
    project.write("pyproject.toml", "[tool.mothman]\n" + "".join(lines))


def with_template(project, **changes):
    write_settings(project, **SETTINGS)
    write_table(project, ROWS)
    project.write("system.txt", "Route it.\n")
    project.write("prompt_sets/mine.yaml", TEMPLATE | changes)
    project.server.script = routing
    return project


def with_app(project, code=ROUTE):
    with_template(project).write("prompt_sets/mine.yaml", {"call": "router:route"})
    project.write("router.py", HEAD + code)
    project.env["PYTHONDONTWRITEBYTECODE"] = "1"  # a test edits the app twice within a second
    return project
