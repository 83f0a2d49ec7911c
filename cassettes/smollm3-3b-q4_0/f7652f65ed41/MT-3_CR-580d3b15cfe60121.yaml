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
        0 fails, because not everyone awake can chat to her. Choice 1 fails, because
        the city does not work at night. Choice 2 fits, because if her watch were
        several hours wrong, she would think she was chatting to people awake when
        they were actually asleep. Choice 3 is ruled out. The answer is 2"}}],"created":1798274997,"model":"smollm3-3b-q4_0","system_fingerprint":"b1-f5e6915","object":"chat.completion","usage":{"completion_tokens":70,"prompt_tokens":1330,"total_tokens":1400,"prompt_tokens_details":{"cached_tokens":1243}},"id":"chatcmpl-wyd2IYI8PFRJ7n1aXiNnrPgLMamx9D2J","timings":{"cache_n":1243,"prompt_n":87,"prompt_ms":4307.251,"prompt_per_token_ms":49.50863218390805,"prompt_per_second":20.198497835394313,"predicted_n":70,"predicted_ms":37126.76,"predicted_per_token_ms":538.0689855072465,"predicted_per_second":1.8584977520257624}}'
    headers:
      content-type:
      - application/json
    status:
      code: 200
      message: OK
metadata:
  format: 1
  key: 580d3b15cfe60121bec3995ae1e44ac94b5227359b547e2637534173e247f934
  repeat: 0
version: 1
