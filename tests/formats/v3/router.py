import json

from openai import OpenAI

client = OpenAI()


def route(text):
    request = {"model": "scripted", "messages": [{"role": "user", "content": text}]}
    # The same request twice, so that each has its own reply, and then a stream.
    drafts = [client.chat.completions.create(**request).choices[0].message.content for _ in "ab"]
    request["messages"].append({"role": "user", "content": " or ".join(drafts)})
    pieces = client.chat.completions.create(**request, stream=True)
    return json.loads("".join(each.choices[0].delta.content or "" for each in pieces))["team"]
