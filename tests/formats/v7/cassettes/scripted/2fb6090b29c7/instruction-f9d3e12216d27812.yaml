interactions:
- request:
    body: '{"model": "scripted", "messages": [{"role": "system", "content": "You improve
      the instructions that a language model works under. Reply with the new instruction,
      and nothing else."}, {"role": "user", "content": "{{preamble}}A model works
      under this instruction:\nRoute the ticket.\n\nIt stands at <INSTRUCTION> in
      requests like this:\n[system] <INSTRUCTION> Teams: account, billing, shipping\n\n[user]
      Help with password number 38\n\nIt failed on these inputs.\n\nInput: Help with
      password number 38\nIts reply: billing\nExpected: account\n\nInput: Help with
      password number 17\nIts reply: billing\nExpected: account\n\nInput: Help with
      password number 41\nIts reply: billing\nExpected: account\n\nIt fails most where
      the expected label is account.\n\nWrite a better instruction. Keep every rule
      of the old one, and the form of the reply. Add general rules that would have
      prevented these failures, and quote no input."}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices": [{"message": {"role": "assistant", "content": "Route each
        ticket with great care."}, "finish_reason": "stop"}], "usage": {"prompt_tokens":
        10, "completion_tokens": 5}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: f9d3e12216d27812d3e625a38b5a3bba291143ee40f1d44ab18461b25a8ea222
  latency: 0.007
  list_price: null
  repeat: 0
version: 1
