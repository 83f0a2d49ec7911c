"""A project whose replies a scripted judge scores."""

import re

TOWNS = [f"Town{number}" for number in range(12)]
SETTINGS = '[tool.mothman]\ncases = "towns"\nmodel = "scripted"\nscorer = "judge"\n'
OWN_JUDGE = {
    "messages": [
        {"role": "user", "content": "Answer key: {{ expected }}\n<reply>{{ reply }}</reply>"}
    ],
    "settings": {"model": "strict", "param": {"temperature": 0}},
}


def last_message(body):
    return (body.get("messages") or body["input"])[-1]["content"]


def is_judges(body):
    return "<reply>" in last_message(body)


def judge_bodies(project):
    return list(filter(is_judges, project.server.bodies))


def verdict(body):
    text = last_message(body)
    expected = re.search(r"Answer key: (.*)", text)[1]
    reply = text.partition("<reply>")[2].partition("</reply>")[0]
    is_right = re.search(rf"\b{re.escape(expected.rstrip('.'))}\b", reply)
    return "Reason: It is the same.\nVerdict: yes" if is_right else "Reason: Another.\nVerdict: no"


def script(wrong=(), judge=verdict):
    """The model knows each capital but those numbered in `wrong`."""

    def reply(body):
        if is_judges(body):
            return judge(body)
        number = int(re.findall(r"Land(\d+)", last_message(body))[-1])
        return "It is Nowhere." if number in wrong else f"It is Town{number}."

    return reply


def set_up(project, settings='judge = "default-judge@referee"\n'):
    project.write("pyproject.toml", SETTINGS + settings)
    rows = (f"T{n},What is the capital of Land{n}?,{town}\n" for n, town in enumerate(TOWNS))
    project.write("cases/towns.csv", "id,question,expected\n" + "".join(rows))
    project.write("prompt_sets/mine.yaml", {"instruction": "Answer briefly."})
    project.server.script = script(wrong=(0, 1, 2))
    return project
