interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Three
      people go into a room that was empty, and the only door stays shut all night.
      Nobody else gets in by any opening. In the morning four people come out. How?\nChoices:
      0 = One of them gave birth during the night.; 1 = A fourth person had been hiding
      in there all along.; 2 = Somebody climbed in through the window.; 3 = None of
      above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the room was empty and no one else entered. Choice 1 fails,
        because the problem states that the room was empty and no one else entered.
        Choice 2 fails, because the problem states that the room was empty and no
        one else entered. The only way four people can exit the room is if one of
        them entered the room during the night. The answer is 3"}}],"created":1798210728,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":83,"prompt_tokens":1360,"total_tokens":1443,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-2ENz3lj9UfNXYiUmt6xRwFqaBHECwRpn","timings":{"cache_n":1267,"prompt_n":93,"prompt_ms":6791.636,"prompt_per_token_ms":73.0283440860215,"prompt_per_second":13.693313363672612,"predicted_n":83,"predicted_ms":18796.611,"predicted_per_token_ms":229.22696341463416,"predicted_per_second":4.362488535832337}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: aef8cf361959c91bc05f648dca9181427fcca6a8596ee67ef5fcc97d165271bc
  repeat: 0
version: 1
