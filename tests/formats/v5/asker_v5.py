import openai


def ask(question):
    turns = [{"role": "user", "content": f"Question: {question}"}]
    reply = openai.OpenAI().chat.completions.create(model="own", messages=turns)
    return reply.choices[0].message.content
