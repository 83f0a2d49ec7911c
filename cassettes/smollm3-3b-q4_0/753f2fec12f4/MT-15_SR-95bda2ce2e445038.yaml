interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: An
      empty room is entered by three people, and no other person passes through its
      door, windows or walls that night. When morning comes, four people leave it.
      How can this be?\nChoices: 0 = A fourth person had been hiding in there all
      along.; 1 = One of them gave birth during the night.; 2 = Somebody climbed in
      through the window.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because the problem states that no other person passed through the
        door, windows, or walls. Choice 1 fails, because the problem does not mention
        any pregnancy. Choice 2 fails, because the problem does not mention anyone
        climbing in through the window. The only way for four people to leave the
        room is if one of them entered the room before the three others. Choice 0
        fits, which rules out choice 3. The answer is 0"}}],"created":1798210755,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":96,"prompt_tokens":1361,"total_tokens":1457,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-GcJgY9fSZgnLGKwDsKUKyuw6MrYamLTG","timings":{"cache_n":1267,"prompt_n":94,"prompt_ms":6877.115,"prompt_per_token_ms":73.16079787234042,"prompt_per_second":13.66852233821886,"predicted_n":96,"predicted_ms":20563.278,"predicted_per_token_ms":216.4555578947368,"predicted_per_second":4.619885992884987}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 95bda2ce2e4450386c57534309bcd45ab8137608df421cdf0124d586ea93b873
  repeat: 0
version: 1
