interactions:
- request:
    body: '{"model": "smollm3-3b-q4_0", "messages": [{"role": "system", "content":
      "You solve lateral-thinking puzzles. Pick the one choice that agrees with everything
      the question says."}, {"role": "user", "content": "{{preamble}}Question: Hardly
      anybody in the city is awake at four in the morning. Yet every resident that
      Thea has ever chatted to at that hour was awake. Why?\nChoices: 0 = Only those
      who are awake can chat to her.; 1 = Most of the city works at night.; 2 = Her
      watch is several hours wrong.; 3 = None of above.;\nResponse:"}]}'
    headers:
      content-type:
      - application/json
    method: POST
    uri: http://server.invalid/chat/completions
  response:
    body:
      string: '{"choices":[{"finish_reason":"stop","index":0,"message":{"role":"assistant","content":"\nChoice
        0 fails, because it is true that only those awake can chat to her. Choice
        1 fails, because it is not stated that the city works at night. Choice 2 fails,
        because the watch being wrong would mean that not everyone was awake. The
        only explanation that fits is that Thea is awake at four in the morning, and
        she chats with those who are also awake. No choice says that. The answer is
        3"}}],"created":1798209978,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":91,"prompt_tokens":1354,"total_tokens":1445,"prompt_tokens_details":{"cached_tokens":1267}},"id":"chatcmpl-xz5R8wpVTpFTILDh3hhothTHwCb947xi","timings":{"cache_n":1267,"prompt_n":87,"prompt_ms":6423.736,"prompt_per_token_ms":73.8360459770115,"prompt_per_second":13.543520468462589,"predicted_n":91,"predicted_ms":16985.876,"predicted_per_token_ms":188.73195555555554,"predicted_per_second":5.298519781964734}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: e245e80d7a73e5600b16358e487da1e88aae11c6c8304dabbb72e2bcbd7a183c
  repeat: 0
version: 1
